// How many games the words after "play" ask for. "play 5" and "play for luck" play, but "roll 2d6" and "play five hands"
// get a hint. The Unicode patterns are slow to compile, so they are built only when needed.
import { DAILY_LIMIT } from '../../../lib/model/periods.js';
import type { Hint } from './command.js';

const EXACT_COUNT = /^x?0*([1-9]\d*)(x| games?| times?)?$/;
const THE_REST = /^((them )?all|(the )?rest)( of)?( them| my| the| today.?s)?( 10| ten)?( games)?$/;

const otherDice = (): RegExp =>
  /(?<![\p{L}\p{N}'’])\p{N}*(d[ -]?\p{N}|[wк]\p{N}|d%|df\b)|\p{N}[ -]?(sided|sides)\b/u;

/** "100%" and "3rd" are no counts, and nor is the number that opens a saying such as "4 the win". */
const number = (): RegExp =>
  /\p{N}+(?![\p{N}%]|(st|nd|rd|th)\b)|\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(twen|thir|fou?r|fif|six|seven|eigh|nine)(teen|ty)|(a |one )?(couple|few|dozen|hundred|thousand|million)|several)\b/gu;
const SAYING = /^(7 come 11|seven come eleven|2 win|4 (the|a|my|our|me|us|you|fun|luck))\b/;

/** Reads a remark in which each number has become "#". */
const COUNT =
  /^((again|another|me|us|it|the dice|games?|half|n|count|times|repeat) )*#|\bx ?#|# ?x\b|(?<!(lost|won) )# ?(more )?(times|games|rounds)$/;

/** How many games the words ask for, null if they ask for no number, or else a hint. */
export function readCount(words: string[], typedName: string): number | null | Hint {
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
