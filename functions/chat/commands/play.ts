import { DAILY_LIMIT } from '../../../lib/model/periods.js';
import type { Game } from '../../../lib/model/types.js';
import { perform } from '../../shared/operations/operation.js';
import { placeInDay } from '../../shared/operations/place-in-day.js';
import { play as playOne } from '../../shared/operations/play.js';
import { playSeveral } from '../../shared/operations/play-several.js';
import { toCaller } from '../reply.js';
import type { Command, Turn } from './command.js';
import { noneLeft, oneGame, severalGames } from './play-replies.js';
import { readCount } from './remark.js';

async function playGames({ call, scope, message }: Turn, count: number | null): Promise<Game[]> {
  const input = { ...scope, displayName: message.displayName, retryKey: message.retryKey };
  if (count === null) return [await perform(call, playOne, input)];
  return perform(call, playSeveral, { ...input, count });
}

export const play: Command<number | null> = {
  name: 'play',
  aliases: ['roll', 'again'],
  help: `Play a game; or add a number, as in "play ${DAILY_LIMIT}" for the rest of today's ${DAILY_LIMIT}`,
  audience: 'channel',
  isPersonal: true,
  parse: readCount,
  // "/play 1999" is likelier to be meant for a music bot.
  ignoresWords: (count) => count === null || count > DAILY_LIMIT,
  async run(turn, count) {
    const { call, scope } = turn;
    const games = await playGames(turn, count).catch((error) => {
      if (error.code !== 'game_deleted') throw error;
    });
    if (!games) return toCaller('That message was played before you were forgotten.');
    const game = games.at(-1);
    if (!game) return noneLeft(turn);
    // The games are stored, so a read that fails only leaves out the lines about the board.
    const place = games.every(({ player }) => player)
      ? await perform(call, placeInDay, { ...scope, games }).catch(() => undefined)
      : undefined;
    const reply = games.length > 1 ? severalGames(turn, games, place) : oneGame(turn, game, place);
    return { ...reply, games, data: game };
  },
  afterError: 'Your game may not have been saved. If it was, "history" will show it.',
};
