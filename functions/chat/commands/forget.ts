import { isPrivateChatOf } from '../../../lib/model/names.js';
import { ServiceError } from '../../../lib/model/service-error.js';
import { count } from '../../../lib/text/phrases.js';
import { forget as forgetPlayer } from '../../shared/operations/forget.js';
import { perform } from '../../shared/operations/operation.js';
import type { Command } from './command.js';

export const forget: Command<null> = {
  name: 'forget',
  usage: 'forget me',
  help: 'Take your id and name off your games here, for good',
  audience: 'caller',
  isPersonal: true,
  parse: (words) => (words.join(' ') === 'me' ? null : undefined),
  confirmation: {
    question:
      'This takes your id and name off all your games here, and you off every board. It cannot be undone.',
    label: 'Forget me',
  },
  async run({ call, scope, style }) {
    const { room, player } = scope as Required<typeof scope>;
    const data = await perform(call, forgetPlayer, { room, player }).catch((error) => {
      if (error.code !== 'unauthorized' && error.code !== 'forbidden') throw error;
      // The member who reads this can do nothing about the bot's key.
      const advice = `Ask the operator, and give them your id (${style.name(player)}) and this room's name (${room}).`;
      throw new ServiceError(error.code, `This bot has no key that can forget you. ${advice}`);
    });
    const fate = isPrivateChatOf(player, room) ? 'deleted' : 'made anonymous';
    const games = count(data.games, 'game');
    if (!data.done)
      return { lines: [`You are off ${games}, and there are more. Send "forget me" again.`], data };
    const done =
      data.games === 0
        ? 'Nothing here is stored about you.'
        : `You are forgotten here: ${games} ${fate}.`;
    return { lines: [`${done} If you play again, you start afresh.`], data };
  },
  afterError: 'You may not be wholly forgotten yet. Send "forget me" again.',
};
