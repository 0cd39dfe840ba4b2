import type { Catalogue } from '../../../lib/text/english.js';
import { answersTo, type Command } from './command.js';

/** A line for each way to type the command, the plainest first. */
export const usageLines = (say: Catalogue, { name }: Command): string[] =>
  Object.entries(say.usage[name]).map(([form, meaning]) => `• ${say.quoted(form)}: ${meaning}`);

/** `commands` is a function because the list of commands includes this one. */
export const helpCommand = (commands: () => Command[]): Command<Command | null> => ({
  name: 'help',
  aliases: ['rules'],
  audience: 'caller',
  parse({ words: [first = 'me', ...rest] }) {
    if (first === 'me') return rest.length === 0 ? { argument: null } : {};
    const topic = first.replace(/^[/!]|\d+$/g, '');
    return { argument: commands().findLast((command) => answersTo(command, topic)) };
  },
  async run({ style, scope, say }, topic) {
    if (topic) return { lines: usageLines(say, topic) };
    const rows = commands().flatMap((command) => usageLines(say, command).slice(0, 1));
    const names = commands().map(({ name, usage = name }) => style.command(usage));
    const room = say.room(style.maxBytes ? scope.room : style.name(scope.room));
    return {
      lines: [say.rules, ...rows, say.advice(), room],
      brief: [say.commandList(names.join(', ')), say.rules, room],
    };
  },
});
