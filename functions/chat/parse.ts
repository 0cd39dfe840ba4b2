import type { Command } from './commands/command.js';
import { COMMANDS } from './commands/list.js';
import { BOT_NAME, lineOf, PREFIX, wordsOf } from './words.js';

const MENTION = /^(@[\w.-]+|<@[!\w|.-]+>)$/;
/** Matches no question, "> quote", ~~struck~~ text or emoji: "forget me?" may not be meant. */
const plainStatement = (): RegExp => /^(?![>-])[\w /!@<>|.,。*`"'\p{Pi}\p{Pf}-]*$/u;

export type Parsed =
  | { command: Command; argument: unknown; hasRemark: boolean }
  /** Not a command. A `hint` says why, where the words came close to being one. */
  | { command?: undefined; hint?: string | undefined };

const nameIn = (word: string): string => word.replace(/^[/!](\w+)(@.+)?$/, '$1');

const isArgument = (parsed: unknown): boolean => parsed !== undefined && typeof parsed !== 'string';

/** True for "play top week", which is refused: it could mean either, and a game is final. */
const isAnotherCommand = (command: Command, [first = '', ...rest]: string[]): boolean =>
  COMMANDS.some(
    (other) =>
      other !== command &&
      other.name === nameIn(first) &&
      isArgument(other.parse(rest, other.name)),
  );

const isAside = (word: string): boolean => word === 'please' || BOT_NAME.test(word);

export function parseCommand(text: string): Parsed {
  const line = lineOf(text);
  const typed = wordsOf(line);
  if (typed.length > 1 && MENTION.test(typed[0] as string)) typed.shift();
  const words = typed.filter((word, index) => index === 0 || !isAside(word));
  const hasAside = words.length < typed.length;
  if (PREFIX.test(words[0] ?? '')) words.shift();
  const [first = 'play', ...rest] = words;

  const name = nameIn(first);
  for (const command of COMMANDS) {
    if (command.name !== name && !command.aliases?.includes(name)) continue;
    const argument = command.parse(rest, name);
    if (typeof argument === 'string') return { hint: argument };
    const hasRemark = !!command.ignoresWords?.(argument) && (rest.length > 0 || hasAside);
    if (argument === undefined || (hasRemark && isAnotherCommand(command, rest))) continue;
    if (command.confirmation && !plainStatement().test(line)) {
      return { hint: `That cannot be undone. If you mean it, send just "${command.usage}".` };
    }
    return { command, argument, hasRemark };
  }
  return {};
}
