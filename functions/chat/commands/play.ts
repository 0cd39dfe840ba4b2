import { DAILY_LIMIT } from '../../../lib/model/periods.js';
import { boardsAfterPlay } from '../../shared/operations/boards-after-play.js';
import { perform } from '../../shared/operations/operation.js';
import { playInChat } from '../../shared/operations/ten-a-day.js';
import { toCaller } from '../reply.js';
import { COUNT, type Command, type Given } from './command.js';
import { notPlayed, oneGame, placeAsData, severalGames } from './play-replies.js';

const NUMBER = /^x?(-?[\d.,]*\d)x?$/;
const THE_REST = /^(all|(the )?rest)( |$)/;
const DICE = /^\d*d[\df%]/;

/** The first word is the count if it is a number, and other words are ignored. */
function readCount({ name, words }: Given): ReturnType<Command<number | null>['parse']> {
  // To a dice bot, "roll 10" means a die of ten sides.
  if (words.some((word) => DICE.test(word) || (name === 'roll' && /\d/.test(word))))
    return {
      hint: 'This game has its own two dice, and throws no others. Send "play", or "play 5" for five games.',
    };
  const remark = words.join(' ');
  if (THE_REST.test(remark))
    return { argument: DAILY_LIMIT, isLoose: remark.replace(THE_REST, '') !== '' };
  const number = NUMBER.exec(words[0] ?? '')?.[1];
  if (!number) return { argument: null, isLoose: remark !== '' };
  if (!COUNT.test(number))
    return { hint: 'For several games, give a whole number, such as "play 5".' };
  // "/play 1999" is likelier to be meant for a music bot.
  return { argument: Number(number), isLoose: words.length > 1 || Number(number) > DAILY_LIMIT };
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
  async run(turn, count) {
    const { call, scope, message } = turn;
    const asked = { ...scope, displayName: message.displayName, retryKey: message.retryKey, count };
    const played = await perform(call, playInChat, asked).catch((error) => {
      if (error.code !== 'game_deleted') throw error;
    });
    if (!played) return toCaller('That message was played before you were forgotten.');
    if (typeof played === 'string') return notPlayed(turn, played);
    const showsPlaces = count !== null || played.nth === DAILY_LIMIT;
    const boards = await perform(call, boardsAfterPlay, { ...scope, ...played, showsPlaces });
    const words = (count === null ? oneGame : severalGames)(turn, played, boards);
    const { games } = played;
    return { ...words, ...placeAsData(played, boards), games, data: games.at(-1) };
  },
  afterError: 'Your game may not have been saved. If it was, "history" will show it.',
};
