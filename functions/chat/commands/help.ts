import { type Command, noArgument } from './command.js';

const RULES =
  'On the first throw, 7 or 11 wins and 2, 3 or 12 loses. Any other total is your goal: throw it again before a 7.';

/** `commands` is a function because the list of commands includes this one. */
export const helpCommand = (commands: () => Command[]): Command<null> => ({
  name: 'help',
  aliases: ['rules'],
  help: 'The rules and the commands',
  audience: 'caller',
  parse: noArgument,
  async run({ style, scope }) {
    const rows = commands().map(({ name, usage = name, help }) => ({ usage, help }));
    const room = `Room: ${style.maxBytes ? scope.room : style.name(scope.room)}`;
    return {
      lines: [RULES, ...rows.map(({ usage, help }) => `• ${usage}: ${help}`), room],
      brief: [`Commands: ${rows.map(({ usage }) => usage).join(', ')}`, RULES, room],
    };
  },
});
