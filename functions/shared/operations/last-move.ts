// A game that moves while the rooms are read one by one can be missed in both of its rooms.
import * as z from 'zod/mini';
import type { LastMove } from '../../../lib/model/types.js';
import { timeToSettle } from '../counting/fold.js';
import { answer, instant, tally } from '../schemas/answers.js';
import { noFields } from '../schemas/fields.js';
import { loadLastMove } from '../store/items/last-move.js';
import { operation } from './operation.js';

export const lastMove = operation({
  summary:
    'Say when a request to move any room last began. To copy games whole, wait "waitMs" first, and check afterwards that "movedAt" is the same',
  right: 'enter',
  input: noFields,
  output: answer<LastMove>('LastMove', () =>
    z.object({ movedAt: z.nullable(instant()), waitMs: tally() }),
  ),
  http: { method: 'GET', path: '/last-move' },
  async run({ table }) {
    const movedAt = await loadLastMove(table);
    if (movedAt === undefined) return { movedAt: null, waitMs: 0 };
    return { movedAt: new Date(movedAt).toISOString(), waitMs: timeToSettle(movedAt) };
  },
});
