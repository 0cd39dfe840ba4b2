import { answersTo, type Command } from './commands/command.js';
import { usageLines } from './commands/help.js';
import { COMMANDS } from './commands/list.js';
import {
  BOT_NAME,
  inAsciiDigits,
  lineOf,
  PREFIX,
  typedAfter,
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

const isAside = (word: string): boolean => word === 'please' || BOT_NAME.test(word);

/** `prefix` is one that the chat has beside "/craps" and "!craps". */
export function parseCommand(text: string, prefix?: string): Parsed {
  const line = prefix ? withUsualPrefix(lineOf(text), prefix) : lineOf(text);
  const all = wordsOf(line);
  const said = all.filter((word, at) =>
    at === 0 ? !(all.length > 1 && MENTION.test(word)) : !isAside(word),
  );
  if (PREFIX.test(said[0] ?? '')) said.shift();
  const [first = 'play', ...rest] = said.map(inAsciiDigits);
  const [, letters, digits = ''] = NAME.exec(first) ?? [];
  if (letters === undefined) return {};
  const name = letters || 'play';
  const words = digits ? [digits, ...rest] : rest;
  const typed = digits + typedAfter(line, all.slice(0, all.indexOf(said[0] ?? '') + 1));

  const named = COMMANDS.filter((command) => answersTo(command, name));
  for (const command of named) {
    const read = command.parse({ name, words, typed: typed.trim() });
    if (read.hint) return { hint: read.hint };
    if (read.argument === undefined) continue;
    if (command.confirmation && !plainStatement().test(line))
      return { hint: (say) => say.sendPlainly(command.usage ?? name) };
    return { command, ...read };
  }
  const meant = named.at(-1);
  return { hint: meant && ((say) => [say.notFollowed, ...usageLines(say, meant)].join('\n')) };
}
