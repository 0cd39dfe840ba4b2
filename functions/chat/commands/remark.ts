// "play for luck" plays, but "play 3 times" and "roll 2d6" are refused. The Unicode patterns are
// slow to compile, so they are functions, called only when words follow the command.

const otherDice = (): RegExp =>
  /(?<![\p{L}\p{N}'’])\p{N}*(d[ -]?\p{N}|[wк]\p{N}|d%|df\b)|\p{N}[ -]?(sided|sides)\b/u;

/** Matches a word or a number. "100%" and "3rd" stay whole, so they are not taken for counts. */
const token = (): RegExp => /\p{N}+(%|(st|nd|rd|th)\b)?|\p{L}+/gu;
const NUMBER_WORDS =
  'two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|(a |one )?(couple|few|dozen|hundred|thousand|million)|several';
const number = (): RegExp => new RegExp(String.raw`(?<!\S)(\p{N}+|${NUMBER_WORDS})(?!\S)`, 'gu');

/** Phrases that start with a number but ask for no count, such as "4 the win". */
const SAYING = /^(7 come 11|seven come eleven|2 win|4 (the|a|my|our|me|us|you|fun|luck))\b/;

// These read a remark in which each number has become "#".
const OPENS_WITH_COUNT = /^((again|another|me|us|it|the dice|games?|half|n|count|times|repeat) )*#/;
const MULTIPLIES = /(?<!\S)x #|# x(?!\S)/;
const ENDS_WITH_COUNT = /(?<!(lost|won) )# (more )?(times|games|rounds)$/;

function isCount(remark: string): boolean {
  const tokens = remark.replaceAll('×', 'x').match(token()) ?? [];
  const shape = tokens
    .join(' ')
    .replace(SAYING, 'saying')
    .replace(/\b(twice|thrice)\b/g, '# times')
    .replace(number(), '#');
  return [OPENS_WITH_COUNT, MULTIPLIES, ENDS_WITH_COUNT].some((form) => form.test(shape));
}

export function hint(words: string[]): string | undefined {
  const remark = words.join(' ');
  if (!remark) return undefined;
  if (otherDice().test(remark))
    return 'This game has its own two dice, and throws no others. Send just "play".';
  if (isCount(remark)) return 'A message plays one game, and takes no count. Send just "play".';
  return undefined;
}
