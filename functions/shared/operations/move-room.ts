import * as z from 'zod/mini';
import { erase, withRecount } from '../counting/erase.js';
import { progressAnswer } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { invalidField } from '../schemas/validate.js';
import { moveGame } from '../store/items/game.js';
import { markMoving } from '../store/items/last-move.js';
import { operation } from './operation.js';
import { revokeAllKeys } from './room-keys.js';

export const moveRoom = operation({
  name: 'moveRoom',
  summary: "Move a room's games into another, and revoke its keys. Repeat until done",
  right: 'move',
  input: () => z.strictObject({ room: field.room, to: field.targetRoom }),
  output: progressAnswer,
  http: { method: 'POST', path: '/rooms/{room}/move' },
  async run({ table }, { room, to }) {
    if (to === room) throw invalidField('to', 'must be another room');
    // An old link would open an empty room. A revoked one tells its reader to ask for a new link.
    await revokeAllKeys(table, room);
    await markMoving(table);
    return withRecount(table, [to], () =>
      erase(table, { room }, (game) => moveGame(table, game, to)),
    );
  },
});
