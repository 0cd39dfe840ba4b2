import { ServiceError } from '../../../lib/model/service-error.js';
import { count } from '../../../lib/text/phrases.js';
import { forget as forgetPlayer } from '../../shared/operations/forget.js';
import { perform } from '../../shared/operations/operation.js';
import { spelt } from '../reply.js';
import type { Command } from './command.js';

/** A cold start must leave time to wait for the index. With this, a reply still takes under 3 seconds. */
const MORE_TIME_MS = 800;

export const forget: Command<null> = {
  name: 'forget',
  usage: 'forget me',
  help: 'Delete your games here, for good',
  audience: 'caller',
  isPersonal: true,
  parse: (words) => (words.join(' ') === 'me' ? null : undefined),
  confirmation: {
    question:
      'This deletes all your games here, and takes you off every board. It cannot be undone.',
    label: 'Forget me',
  },
  async run({ call, scope, style }) {
    const { room, player } = scope as Required<typeof scope>;
    call.table = call.table.withTime(call.table.deadline.timeLeft() + MORE_TIME_MS);
    const data = await perform(call, forgetPlayer, { room, player }).catch((error) => {
      if (error.code !== 'unauthorized' && error.code !== 'forbidden') throw error;
      // The member who reads this can do nothing about the bot's key.
      const advice = `Ask the operator, and give them your id (${style.name(player)}) and this room's name (${room}).`;
      throw new ServiceError(error.code, `This bot has no key that can forget you. ${advice}`);
    });
    const deleted = `${count(data.games, 'game')} deleted`;
    if (!data.done)
      return {
        lines: [spelt(`${deleted}, and there may be more. Send "forget me" again.`, style)],
        data,
      };
    const done =
      data.games === 0
        ? 'Nothing here is stored about you.'
        : `You are forgotten here: ${deleted}.`;
    return { lines: [`${done} If you play again, you start a new record.`], data };
  },
  afterError: 'You may not be wholly forgotten yet. Send "forget me" again.',
};
