import * as z from 'zod/mini';
import type { Progress } from '../../../lib/model/types.js';
import { erase } from '../counting/erase.js';
import { progressAnswer } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { deleteGame } from '../store/items/game.js';
import type { Table } from '../store/table.js';
import { operation } from './operation.js';
import { revokeAllKeys } from './room-keys.js';

export async function eraseRoom(table: Table, room: string): Promise<Progress> {
  // The keys go first, so that the room's bots stop within a minute.
  await revokeAllKeys(table, room);
  return erase(table, { room }, (game) => deleteGame(table, game));
}

export const deleteRoom = operation({
  name: 'deleteRoom',
  summary: "Delete a room's games, counts and keys. Repeat until done",
  right: 'manage',
  input: () => z.strictObject({ room: field.room }),
  output: progressAnswer,
  http: { method: 'DELETE', path: '/rooms/{room}' },
  run: ({ table }, { room }) => eraseRoom(table, room),
});
