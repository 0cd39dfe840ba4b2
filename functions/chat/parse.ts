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

function commandsCalled(word: string): Command[] {
  const typed = word.replace(/^[/!](\w+)(@.+)?$/, '$1');
  return COMMANDS.filter(({ name, aliases }) => name === typed || aliases?.includes(typed));
}

/** True for "play top week", which is refused: it could mean either, and a game is final. */
const isAnotherCommand = (command: Command, [first = '', ...rest]: string[]): boolean =>
  commandsCalled(first).some((other) => other !== command && other.parse(rest) !== undefined);

const isAside = (word: string): boolean => word === 'please' || BOT_NAME.test(word);

export function parseCommand(text: string): Parsed {
  const line = lineOf(text);
  const typed = wordsOf(line);
  if (typed.length > 1 && MENTION.test(typed[0] as string)) typed.shift();
  const words = typed.filter((word, index) => index === 0 || !isAside(word));
  const hasAside = words.length < typed.length;
  if (PREFIX.test(words[0] ?? '')) words.shift();
  const [first = 'play', ...rest] = words;

  const named = commandsCalled(first);
  for (const command of named) {
    const argument = command.parse(rest);
    const hasRemark = !!command.ignoresRemark && (rest.length > 0 || hasAside);
    if (argument === undefined || (hasRemark && isAnotherCommand(command, rest))) continue;
    if (command.confirmation && !plainStatement().test(line)) {
      return { hint: `That cannot be undone. If you mean it, send just "${command.usage}".` };
    }
    return { command, argument, hasRemark };
  }
  return { hint: named[0]?.hint?.(rest) };
}
