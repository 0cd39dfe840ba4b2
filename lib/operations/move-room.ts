import * as z from 'zod/mini';
import { addingToThePast, countWritten, sweep } from '../counting/sweep.js';
import * as field from '../model/fields.js';
import { moveGame } from '../store/items/game.js';
import { operation } from './operation.js';
import { revokeAllKeys } from './room-keys.js';

export const moveRoom = operation({
  name: 'moveRoom',
  summary: 'Move the games of a chat that its platform has given a new id. Repeat until done',
  right: 'move',
  input: () => z.strictObject({ room: field.room, to: field.room }),
  async run({ table }, { room, to }) {
    // A link to the old room would show nothing. Once it is revoked, it says to ask for another.
    await revokeAllKeys(table, room);
    return addingToThePast(table, [to], () =>
      sweep(table, { room }, (games) => countWritten(games, (game) => moveGame(table, game, to))),
    );
  },
});
