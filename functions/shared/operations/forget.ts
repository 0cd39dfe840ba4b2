import * as z from 'zod/mini';
import { isPrivateChatOf } from '../../../lib/model/names.js';
import { erase } from '../counting/erase.js';
import { progressAnswer } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { takePlayerOff } from '../store/items/game.js';
import { eraseRoom } from './delete-room.js';
import { operation } from './operation.js';

export const forget = operation({
  name: 'forget',
  summary:
    'Take a player off their games in a room, which stay as anonymous ones. Their private Telegram chat is deleted instead. Repeat until done',
  right: 'forget',
  input: () => z.strictObject({ player: field.player, room: z.nullish(field.room) }),
  output: progressAnswer,
  http: { method: 'POST', path: '/forget' },
  run({ table }, { room, player }) {
    if (isPrivateChatOf(player, room)) return eraseRoom(table, room);
    return erase(table, { room, player }, (game) => takePlayerOff(table, game));
  },
});
