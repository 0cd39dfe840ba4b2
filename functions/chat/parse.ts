import { answersTo, type Command } from './commands/command.js';
import { usageLines } from './commands/help.js';
import { COMMANDS } from './commands/list.js';
import { BOT_NAME, lineOf, PREFIX, withUsualPrefix, wordsOf } from './words.js';

const MENTION = /^(@.+|<@.+>)$/;
/** Matches no question, "> quote", ~~struck~~ text or emoji: "forget me?" may not be meant. */
const plainStatement = (): RegExp => /^(?![>-])[\p{L}\p{M}\p{N}_ /!@<>|.,。*`"'\p{Pi}\p{Pf}-]*$/u;

export type Parsed =
  | { command: Command; argument: unknown; tookAnyWords: boolean }
  /** Not a command. A `hint` says why, where the words came close to being one. */
  | { command?: undefined; hint?: string | undefined };

const nameIn = (word: string): string => word.replace(/^[/!](\w+)(@.+)?$/, '$1');

/** True for the "top week" of "play top week", which is refused: it could mean either, and a game is final. */
function isAnotherCommand(command: Command, [first = '', ...rest]: string[]): boolean {
  const other = COMMANDS.find(({ name }) => name === nameIn(first) && name !== command.name);
  const argument = other?.parse(rest, other.name);
  if (argument === undefined || typeof argument === 'string') return false;
  return rest.length === 0 || !other?.takesAnyWords?.(argument);
}

const isAside = (word: string): boolean => word === 'please' || BOT_NAME.test(word);

/** `prefix` is one that the chat has beside "/craps" and "!craps". */
export function parseCommand(text: string, prefix?: string): Parsed {
  const line = prefix ? withUsualPrefix(lineOf(text), prefix) : lineOf(text);
  const typed = wordsOf(line);
  if (typed.length > 1 && MENTION.test(typed[0] as string)) typed.shift();
  const words = typed.filter((word, index) => index === 0 || !isAside(word));
  const hasAside = words.length < typed.length;
  if (PREFIX.test(words[0] ?? '')) words.shift();
  const [first = 'play', ...rest] = words;

  const name = nameIn(first);
  const named = COMMANDS.filter((command) => answersTo(command, name));
  for (const command of named) {
    const argument = command.parse(rest, name);
    if (typeof argument === 'string') return { hint: argument };
    if (argument === undefined) continue;
    const tookAnyWords = !!command.takesAnyWords?.(argument) && (rest.length > 0 || hasAside);
    if (tookAnyWords && isAnotherCommand(command, rest)) continue;
    if (command.confirmation && !plainStatement().test(line)) {
      return { hint: `That cannot be undone. If you mean it, send just "${command.usage}".` };
    }
    return { command, argument, tookAnyWords };
  }
  const meant = named.at(-1);
  return { hint: meant && ['I did not follow that. Try:', ...usageLines(meant)].join('\n') };
}
