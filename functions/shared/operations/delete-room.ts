import * as z from 'zod/mini';
import { dayOf, timestamp } from '../../../lib/model/periods.js';
import { erase } from '../counting/erase.js';
import { progressAnswer } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { deleteGame } from '../store/items/game.js';
import { allowanceKey } from '../store/keys.js';
import { operation } from './operation.js';
import { revokeAllKeys } from './room-keys.js';

export const deleteRoom = operation({
  name: 'deleteRoom',
  summary: "Delete a room's games, counts and keys. Repeat until done",
  right: 'manage',
  input: () => z.strictObject({ room: field.room }),
  output: progressAnswer,
  http: { method: 'DELETE', path: '/rooms/{room}' },
  async run({ table, settings: { timeZone } }, { room }) {
    // The keys go first, so that the room's bots stop within a minute.
    await revokeAllKeys(table, room);
    const freed = new Set<string>();
    return erase(table, { room }, async (game) => {
      // A player whose games are gone has the day's ten again.
      const key = allowanceKey(game, dayOf(timestamp(), timeZone));
      if (!freed.has(key)) {
        freed.add(key);
        await table.writeAll([key]);
      }
      return deleteGame(table, game);
    });
  },
});
