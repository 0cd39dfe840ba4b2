import * as z from 'zod/mini';
import { countWritten, sweep } from '../counting/sweep.js';
import { progressAnswer } from '../model/answers.js';
import * as field from '../model/fields.js';
import { takePlayerOff } from '../store/items/game.js';
import { operation } from './operation.js';

export const forget = operation({
  name: 'forget',
  summary:
    'Take a player off their games in a room, which stay as anonymous ones. Repeat until done',
  right: 'forget',
  input: () => z.strictObject({ player: field.player, room: z.nullish(field.room) }),
  output: progressAnswer,
  http: { method: 'POST', path: '/forget' },
  run: ({ table }, { room, player }) =>
    sweep(table, { room, player }, (games) =>
      countWritten(games, (game) => takePlayerOff(table, game)),
    ),
});
