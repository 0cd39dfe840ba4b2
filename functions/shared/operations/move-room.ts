import * as z from 'zod/mini';
import { isPlatformRoom, isPrivateChat } from '../../../lib/model/names.js';
import { erase } from '../counting/erase.js';
import { progressAnswer } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { invalidField } from '../schemas/validate.js';
import { moveGame } from '../store/items/game.js';
import { markMoving } from '../store/items/last-move.js';
import { beginMove, endMove } from '../store/items/room.js';
import { operation } from './operation.js';
import { revokeAllKeys } from './room-keys.js';

/** Why the games must not go there. The last two are a slip of the keys away from a right name. */
function objectionTo(room: string, to: string): string | undefined {
  if (to === room) return 'must be another room';
  if (isPrivateChat(to)) return "is one user's private chat. A group's id has a minus sign";
  if (isPlatformRoom(room) && !isPlatformRoom(to))
    return `must be a platform's room too, such as "${room.split(':')[0]}:${to}", so that the games stay private`;
  return undefined;
}

export const moveRoom = operation({
  summary: "Move a room's games into another, and revoke its keys. Repeat until done",
  right: 'move',
  input: () => z.strictObject({ room: field.room, to: field.targetRoom }),
  output: progressAnswer,
  http: { method: 'POST', path: '/rooms/{room}/move' },
  async run({ table }, { room, to }) {
    const objection = objectionTo(room, to);
    if (objection) throw invalidField('to', objection);
    // An old link would open an empty room. A revoked one tells its reader to ask for a new link.
    await revokeAllKeys(table, room);
    await markMoving(table);
    await beginMove(table, room, to);
    const progress = await erase(table, { room }, (game) => moveGame(table, game, to));
    if (progress.done) await endMove(table, room, to);
    return progress;
  },
});
