import type { Command } from './commands/command.js';
import { COMMANDS } from './commands/table.js';

/** No command is longer, and normalising a long run of accents takes quadratic time. */
const LONGEST_COMMAND = 500;

/** Twitch clients add such characters to a repeated message, and keyboards slip in others. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** IRC's codes for bold, italics and so on are controls. Its colour code takes numbers too. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: that code is a control character
const BLANK = /(?:\u0003\d{0,2}(?:,\d\d?)?|[\s\p{Cc}\u2800])+/gu;
/** Markdown's marks for a quote, a heading or a list. Further on, a "-" may be a minus. */
const LINE_MARKS = /^[ >#•-]+(?=[^ >#•-])/;
const OPENING = /^[*_~`|"'(¿¡\p{Pi}\p{Pf}\p{Ps}]+/u;
const CLOSING = /[*_~`|"'\p{Terminal_Punctuation}\p{Pi}\p{Pf}\p{Pe}]+$/u;

const PREFIX = /^[/!]craps(@\w+)?$/;
const MENTION = /^(@[\w.-]+|<@[!\w|.-]+>)$/;

/** A message's words, in lower case and without what is only decoration. */
export function wordsOf(text: string): string[] {
  const short = text.replace(INVISIBLE, '').replace(BLANK, ' ').slice(0, LONGEST_COMMAND);
  // NFKC reads full-width letters and digits, as East Asian keyboards type them.
  const line = short.normalize('NFKC').toLowerCase().replace(LINE_MARKS, '');
  const typed = line.split(' ').filter(Boolean);
  const words = typed.map((word) => word.replace(OPENING, '').replace(CLOSING, '')).filter(Boolean);
  // Signs in place of a command, as in "!craps ?", are not the empty message that plays.
  const hasOnlySigns = words.length < typed.length && words.every((word) => PREFIX.test(word));
  return hasOnlySigns ? [...words, '?'] : words;
}

export type Parsed =
  | { command: Command; argument: unknown; hasRemark: boolean }
  /** Not a command. An `objection` says why, where the words came close to being one. */
  | { command?: undefined; objection?: string | undefined };

const isCalled = ({ name, aliases }: Command, word: string): boolean =>
  name === word || !!aliases?.includes(word);

export function parseCommand(text: string): Parsed {
  const words = wordsOf(text);
  if (words.length > 1 && MENTION.test(words[0] as string)) words.shift();
  if (PREFIX.test(words[0] ?? '')) words.shift();
  const [first = 'play', ...rest] = words;
  const word = first.replace(/^[/!](\w+)(@\w+)?$/, '$1');

  const named = COMMANDS.filter((command) => isCalled(command, word));
  for (const command of named) {
    const argument = command.parse(rest);
    const hasRemark = !!command.ignoresRemark && rest.length > 0;
    // "play help" could mean either, and a game cannot be taken back.
    const isAmbiguous =
      hasRemark && COMMANDS.some((other) => other !== command && isCalled(other, rest.join(' ')));
    if (argument !== undefined && !isAmbiguous) return { command, argument, hasRemark };
  }
  return { objection: named[0]?.objection?.(rest) };
}
