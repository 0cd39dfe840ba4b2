import { DAILY_LIMIT } from '../../../lib/model/periods.js';
import { spelt } from '../reply.js';
import { answersTo, type Command, type Hint } from './command.js';

const RULES =
  'On the first throw, 7 or 11 wins and 2, 3 or 12 loses. Any other total is your goal: throw it again before a 7.';

const ADVICE = `Send "play ${DAILY_LIMIT}" each day for the board, and "help top" for more on a command.`;

/** A line for each way to type the command, the plainest first. */
export const usageLines = ({ name, usage = name, help, forms }: Command): Hint[] =>
  Object.entries({ [usage]: help, ...forms }).map(([form, meaning]) => `• "${form}": ${meaning}`);

/** `commands` is a function because the list of commands includes this one. */
export const helpCommand = (commands: () => Command[]): Command<Command | null> => ({
  name: 'help',
  aliases: ['rules'],
  help: 'The rules and the commands',
  forms: { 'help top': 'The ways to type one command' },
  audience: 'caller',
  parse({ words: [first = 'me', ...rest] }) {
    if (first === 'me') return rest.length === 0 ? { argument: null } : {};
    const topic = first.replace(/^[/!]|\d+$/g, '');
    return { argument: commands().findLast((command) => answersTo(command, topic)) };
  },
  async run({ style, scope }, topic) {
    if (topic) return { lines: usageLines(topic).map((line) => spelt(line, style)) };
    const rows = [...commands().map((command) => usageLines(command)[0] as Hint), ADVICE];
    const names = commands().map(({ name, usage = name }) => style.command(usage));
    const room = `Room: ${style.maxBytes ? scope.room : style.name(scope.room)}`;
    return {
      lines: [RULES, ...rows.map((row) => spelt(row, style)), room],
      brief: [`Commands: ${names.join(', ')}`, RULES, room],
    };
  },
});
