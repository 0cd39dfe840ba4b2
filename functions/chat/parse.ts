import { answersTo, type Command } from './commands/command.js';
import { usageLines } from './commands/help.js';
import { COMMANDS } from './commands/list.js';
import {
  BOT_NAME,
  inAsciiDigits,
  lineOf,
  PLEASE,
  PREFIX,
  textAfter,
  withUsualPrefix,
  wordsOf,
} from './words.js';

const MENTION = /^(@.+|<@.+>)$/;
/** Digits at the end of a name, as in "/play10@OurBot", are the first word after it. */
const NAME = /^[/!]?(?=\w)([a-z]*)(\d*)(?:@.+)?$/;
/** Matches no question, "> quote", ~~struck~~ text or emoji: "forget me?" may not be meant. */
const plainStatement = (): RegExp => /^(?![>-])[\p{L}\p{M}\p{N}_ /!@<>|.,。*`"'\p{Pi}\p{Pf}-]*$/u;

/** Without a `command`, a `hint` says why, where the words came close to being one. */
export type Parsed = ReturnType<Command['parse']> & { command?: Command };

/** True for a word that comes before the command, and only addresses the bot. */
const isAddress = (word: string, at: number, words: string[]): boolean =>
  PREFIX.test(word) || (at === 0 ? words.length > 1 && MENTION.test(word) : BOT_NAME.test(word));

/** `prefix` is one that the chat has beside "/craps" and "!craps". */
export function parseCommand(text: string, prefix?: string): Parsed {
  const line = prefix ? withUsualPrefix(lineOf(text), prefix) : lineOf(text);
  const said = line.replace(PLEASE, '');
  const all = wordsOf(said);
  const at = all.findIndex((...word) => !isAddress(...word));
  const [first = 'play', ...rest] = at < 0 ? [] : all.slice(at).map(inAsciiDigits);
  const [, letters, digits = ''] = NAME.exec(first) ?? [];
  if (letters === undefined) return {};
  const name = letters || 'play';
  const words = digits ? [digits, ...rest] : rest;
  const typed = `${digits} ${all.slice(0, at + 1).reduce(textAfter, said)}`.trim();

  const named = COMMANDS.filter((command) => answersTo(command, name));
  for (const command of named) {
    const read = command.parse({ name, words, typed });
    if (read.hint) return { hint: read.hint };
    if (read.argument === undefined) continue;
    if (command.confirmation && !plainStatement().test(line))
      return { hint: (say) => say.sendPlainly(command.usage ?? name) };
    return { command, ...read };
  }
  const meant = named.at(-1);
  return { hint: meant && ((say) => [say.notFollowed, ...usageLines(say, meant)].join('\n')) };
}
