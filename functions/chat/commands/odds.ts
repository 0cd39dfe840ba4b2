import { odds as exactOdds } from '../../shared/operations/odds.js';
import { perform } from '../../shared/operations/operation.js';
import { type Command, noArgument } from './command.js';

export const odds: Command<null> = {
  name: 'odds',
  audience: 'caller',
  parse: noArgument,
  async run({ call, scope, say }) {
    const data = await perform(call, exactOdds, scope);
    return { data, lines: say.odds(data) };
  },
};
