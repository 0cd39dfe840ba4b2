// Discord's /craps takes no free text, so a command travels as named options.
import { DAILY_LIMIT } from '../../../lib/model/periods.js';
import { PERIOD_WORDS } from '../../../lib/text/board-words.js';
import { COMMANDS } from '../commands/list.js';

/** The choices of the option `command`. Discord shows the `name`, and sends the `value`. */
export const CHOICES = [
  { name: `play ${DAILY_LIMIT}`, value: `play ${DAILY_LIMIT}` },
  ...COMMANDS.map(({ name, usage = name }) => ({ name: usage, value: name })),
];

/** The text that runs a choice, such as "forget me" for "forget". */
export const usageOf = (picked: string): string | undefined =>
  CHOICES.find(({ value }) => value === picked)?.name;

/** The command as it would be typed in any other chat. */
export function textOfOptions(
  options: { name: string; value?: string | number | undefined }[],
): string {
  const given = Object.fromEntries(options.map(({ name, value }) => [name, value]));
  const { command, count, period, date, words } = given;
  const first = command ? (usageOf(String(command)) ?? command) : (period || date) && 'top';
  // Without a command, the words may name one. A count that came first would play.
  const parts = first ? [first, count, period, date, words] : [words, count];
  return parts.filter(Boolean).join(' ');
}

/** The other way round: what to pick. Without "/craps", since a phone drops a pasted command's options. */
export function withOptions(text: string): string {
  if (CHOICES.some(({ name }) => name === text)) return `command: ${text}`;
  const [command, ...others] = text.split(' ');
  const rest = others.join(' ');
  const option = /^[1-9]\d?$/.test(rest) ? 'count' : PERIOD_WORDS.has(rest) ? 'period' : 'words';
  return `command: ${command}, ${option}: ${rest}`;
}
