import { DAILY_LIMIT } from '../../../lib/model/periods.js';
import { boardsAfterPlay } from '../../shared/operations/boards-after-play.js';
import { perform } from '../../shared/operations/operation.js';
import { playInChat } from '../../shared/operations/ten-a-day.js';
import { toCaller } from '../reply.js';
import type { Command, Hint } from './command.js';
import { notPlayed, oneGame, placeAsData, severalGames } from './play-replies.js';

const EXACT_COUNT = /^x?0*([1-9]\d*)(x| games?| times?)?$/;
const THE_REST = /^((them )?all|(the )?rest)( of)?( them| my| the| today.?s)?( 10| ten)?( games)?$/;

/** The Unicode patterns are slow to compile, so they are built only when needed. */
const otherDice = (): RegExp =>
  /(?<![\p{L}\p{N}'’])\p{N}*(d[ -]?\p{N}|[wк]\p{N}|d%|df\b)|\p{N}[ -]?(sided|sides)\b/u;

/** "100%" and "3rd" are no counts, and nor is the number that opens a saying such as "4 the win". */
const number = (): RegExp =>
  /\p{N}+(?![\p{N}%]|(st|nd|rd|th)\b)|\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(twen|thir|fou?r|fif|six|seven|eigh|nine)(teen|ty)|(a |one )?(couple|few|dozen|hundred|thousand|million)|several)\b/gu;
const SAYING = /^(7 come 11|seven come eleven|2 win|4 (the|a|my|our|me|us|you|fun|luck))\b/;

/** Reads a remark in which each number has become "#". */
const COUNT =
  /^((again|another|me|us|it|the dice|games?|half|n|count|times|repeat) )*#|\bx ?#|# ?x\b|(?<!(lost|won) )# ?(more )?(times|games|rounds)$/;

/**
 * How many games the words ask for, null if they ask for no number, or else a hint. "play 5" and
 * "play for luck" play, but "roll 2d6" and "play five hands" get a hint.
 */
function readCount(words: string[], typedName: string): number | null | Hint {
  const remark = words.join(' ');
  if (!remark) return null;
  if (THE_REST.test(remark)) return DAILY_LIMIT;
  // To a dice bot, "roll 10" means a die of ten sides.
  const exact = typedName !== 'roll' && EXACT_COUNT.exec(remark);
  if (exact) return Number(exact[1]);
  if (otherDice().test(remark))
    return 'This game has its own two dice, and throws no others. Send just "play".';
  const bare = remark
    .replaceAll('×', ' x ')
    .replace(/[^\p{L}\p{N}%]+/gu, ' ')
    .trim();
  const shape = bare
    .replace(SAYING, 'saying')
    .replace(/\b(twice|thrice)\b/g, '2 times')
    .replace(number(), '#');
  return COUNT.test(shape) ? 'For several games, give just a number, such as "play 5".' : null;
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
