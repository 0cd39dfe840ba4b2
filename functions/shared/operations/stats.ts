import * as z from 'zod/mini';
import type { Stats } from '../../../lib/model/types.js';
import { count } from '../counting/count.js';
import { statsFold } from '../counting/stats.js';
import { statsAnswer } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { operation } from './operation.js';

export const stats = operation({
  summary: "Count wins, losses, streaks and totals over a room's or a player's whole history",
  right: 'read',
  input: () => z.strictObject(field.scope),
  output: statsAnswer,
  http: { method: 'GET', path: '/stats', errors: ['stats_pending'] },
  tool: { name: 'get_stats', title: 'Count a record' },
  run: async ({ table }, { room, player }) =>
    (await count(table, statsFold({ room, player })))[0] as Stats,
});
