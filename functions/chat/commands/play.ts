import { DAILY_LIMIT } from '../../../lib/model/periods.js';
import { perform } from '../../shared/operations/operation.js';
import { type Played, placeInDay } from '../../shared/operations/place-in-day.js';
import { play as playOne } from '../../shared/operations/play.js';
import { playSeveral } from '../../shared/operations/play-several.js';
import { toCaller } from '../reply.js';
import type { Command, Turn } from './command.js';
import { readCount } from './play-count.js';
import { noneLeft, oneGame, placeAsData, severalGames } from './play-replies.js';

async function playGames({ call, scope, message }: Turn, count: number | null): Promise<Played> {
  const input = { ...scope, displayName: message.displayName, retryKey: message.retryKey };
  if (count === null) return { games: [await perform(call, playOne, input)] };
  return perform(call, playSeveral, { ...input, count });
}

export const play: Command<number | null> = {
  name: 'play',
  aliases: ['roll', 'again'],
  help: 'Play one game',
  forms: {
    [`play ${DAILY_LIMIT}`]: `The rest of today's ${DAILY_LIMIT}, which count for the board`,
    'play 3': 'Just that many of them',
  },
  audience: 'channel',
  isPersonal: true,
  parse: readCount,
  // "/play 1999" is likelier to be meant for a music bot.
  takesAnyWords: (count) => count === null || count > DAILY_LIMIT,
  async run(turn, count) {
    const { call, scope } = turn;
    const played = await playGames(turn, count).catch((error) => {
      if (error.code !== 'game_deleted') throw error;
    });
    if (!played) return toCaller('That message was played before you were forgotten.');
    const { games } = played;
    const game = games.at(-1);
    if (!game) return noneLeft(turn);
    // The games are stored, so a read that fails only leaves out the lines about the board.
    const place = games.every(({ player }) => player)
      ? await perform(call, placeInDay, { ...scope, ...played }).catch(() => undefined)
      : undefined;
    const words = count === null ? oneGame(turn, game, place) : severalGames(turn, games, place);
    return { ...words, ...(place && placeAsData(place)), games, data: game };
  },
  afterError: 'Your game may not have been saved. If it was, "history" will show it.',
};
