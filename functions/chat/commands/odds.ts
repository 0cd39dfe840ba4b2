import { MAX_THROWS } from '../../../lib/game/rules.js';
import { percent } from '../../../lib/text/phrases.js';
import { odds as exactOdds } from '../../shared/operations/odds.js';
import { perform } from '../../shared/operations/operation.js';
import { type Command, noArgument } from './command.js';

export const odds: Command<null> = {
  name: 'odds',
  help: 'The exact odds',
  audience: 'caller',
  parse: noArgument,
  async run({ call, scope }) {
    const data = await perform(call, exactOdds, scope);
    const { win, lose, undecided, meanRolls } = data;
    return {
      data,
      lines: [
        `Win ${percent(win, 2)}, lose ${percent(lose, 2)}, no decision ${percent(undecided, 2)}.`,
        `A game takes ${meanRolls.toFixed(2)} throws on average, and ${MAX_THROWS} at most.`,
      ],
    };
  },
};
