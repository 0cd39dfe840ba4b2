import * as z from 'zod/mini';
import { computeOdds, type Odds } from '../../../lib/game/odds.js';
import { answer, byTotal, fraction } from '../schemas/answers.js';
import { noFields } from '../schemas/fields.js';
import { operation } from './operation.js';

export const odds = operation({
  summary: 'Compute the exact chance of each outcome, and of each total on one throw',
  right: 'enter',
  input: noFields,
  output: answer<Odds>('Odds', () =>
    z.object({
      win: fraction(),
      lose: fraction(),
      undecided: fraction(),
      meanRolls: z.number(),
      totalProbabilities: byTotal(fraction()),
    }),
  ),
  http: { method: 'GET', path: '/odds' },
  tool: { name: 'get_odds', title: 'Compute the odds' },
  run: computeOdds,
});
