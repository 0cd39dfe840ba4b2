import { ServiceError } from '../../../lib/model/service-error.js';
import type { Progress } from '../../../lib/model/types.js';
import { count } from '../../../lib/text/phrases.js';
import { forgetOnce } from '../../shared/operations/forget.js';
import { perform } from '../../shared/operations/operation.js';
import { spelt } from '../reply.js';
import type { Command } from './command.js';
import { playAgainTomorrow } from './play-replies.js';

/** A cold start must leave time to wait for the index. With this, a reply still takes under 3 seconds. */
const MORE_TIME_MS = 800;

const REPEATED = 'You were forgotten when that message first came. Any games since then are kept.';

function progressLine({ games, done }: Progress): string {
  const deleted = `${count(games, 'game')} deleted`;
  if (!done) return `${deleted}, and there may be more. Send "forget me" again.`;
  return games === 0 ? 'Nothing here is stored about you.' : `You are forgotten here: ${deleted}.`;
}

export const forget: Command<null> = {
  name: 'forget',
  usage: 'forget me',
  help: 'Delete your games here, for good',
  audience: 'caller',
  isPersonal: true,
  parse: ({ words }) => (words.join(' ') === 'me' ? { argument: null } : {}),
  confirmation: {
    question:
      'This deletes all your games here, and takes you off every board. It cannot be undone, and you can play here again only tomorrow.',
    label: 'Forget me',
  },
  async run(turn) {
    const { call, scope, message, style } = turn;
    const { room, player } = scope as Required<typeof scope>;
    const table = call.table.withTime(call.table.deadline.timeLeft() + MORE_TIME_MS);
    const asked = { room, player, retryKey: message.retryKey };
    const { isRepeat, ...data } = await perform({ ...call, table }, forgetOnce, asked).catch(
      (error) => {
        if (error.code !== 'unauthorized' && error.code !== 'forbidden') throw error;
        // The member who reads this can do nothing about the bot's key.
        const advice = `Ask the operator, and give them your id (${style.name(player)}) and this room's name (${room}).`;
        throw new ServiceError(error.code, `This bot has no key that can forget you. ${advice}`);
      },
    );
    if (isRepeat && data.done) return { lines: [REPEATED], data };
    const tomorrow = data.games > 0 ? ` ${playAgainTomorrow(turn)}` : '';
    return { lines: [spelt(progressLine(data), style) + tomorrow], data };
  },
  afterError: 'You may not be wholly forgotten yet. Send "forget me" again.',
};
