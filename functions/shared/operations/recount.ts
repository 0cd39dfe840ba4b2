import * as z from 'zod/mini';
import * as field from '../schemas/fields.js';
import { beginEpoch } from '../store/items/room.js';
import { operation } from './operation.js';

export const recount = operation({
  summary: "Have a room's stats and boards counted afresh when they are next asked for",
  right: 'manage',
  input: () => z.strictObject({ room: field.room }),
  http: { method: 'POST', path: '/rooms/{room}/recount' },
  run: ({ table }, { room }) => beginEpoch(table, room),
});
