import * as z from 'zod/mini';
import { dayOf, timestamp } from '../../../lib/model/periods.js';
import { checkpointsOf, erase } from '../counting/erase.js';
import { progressAnswer } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { deleteGame } from '../store/items/game.js';
import { allowanceKey } from '../store/keys.js';
import { operation } from './operation.js';
import { revokeAllKeys } from './room-keys.js';

export const deleteRoom = operation({
  summary: "Delete a room's games, counts and keys. Repeat until done",
  right: 'manage',
  input: () => z.strictObject({ room: field.room }),
  output: progressAnswer,
  http: { method: 'DELETE', path: '/rooms/{room}' },
  async run({ table, settings: { timeZone } }, { room }) {
    // The keys go first, so that the room's bots stop within a minute.
    await revokeAllKeys(table, room);
    const today = dayOf(timestamp(), timeZone);
    return erase(table, { room }, (game) => deleteGame(table, game), {
      // A player whose games are gone has the day's ten again.
      keysOf: (game) => [...checkpointsOf(game), allowanceKey(game, today)],
    });
  },
});
