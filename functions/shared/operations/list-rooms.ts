// No list of rooms is stored, which saves each play a write. Listing costs two reads a room instead.

import * as z from 'zod/mini';
import type { RoomPage } from '../../../lib/model/types.js';
import { answer, instant, textOrNull } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { readRoomCursor, writeRoomCursor } from '../store/cursor.js';
import { POSITION } from '../store/definition.js';
import { readItems, roomAfter } from '../store/history.js';
import { operation } from './operation.js';

export const listRooms = operation({
  summary: 'List a page of the rooms that have a game, in no promised order',
  right: 'manage',
  input: () =>
    z.strictObject({ limit: z.optional(field.limit()), cursor: z.optional(field.cursor) }),
  output: answer<RoomPage>('RoomPage', () =>
    z.object({
      rooms: z.array(z.object({ room: z.string(), lastPlayedAt: instant() })),
      nextCursor: textOrNull(),
    }),
  ),
  http: { method: 'GET', path: '/rooms' },
  async run({ table }, { limit = 20, cursor }) {
    const names: string[] = [];
    let next = await roomAfter(table, cursor && readRoomCursor(cursor));
    while (next && names.length < limit) {
      names.push(next);
      next = await roomAfter(table, next);
    }
    const rooms = await Promise.all(
      names.map(async (room) => {
        // Only the index's key is read, so that a game that cannot be read hides no room.
        const latest = await readItems(table, { room, order: 'newest', limit: 1 }, [POSITION]);
        return latest.map((item) => ({
          room,
          lastPlayedAt: item[POSITION]?.S?.split('#')[0] ?? '',
        }));
      }),
    );
    return {
      rooms: rooms.flat(),
      nextCursor: next ? writeRoomCursor(names.at(-1) as string) : null,
    };
  },
});
