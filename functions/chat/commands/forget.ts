import { ServiceError } from '../../../lib/model/service-error.js';
import { forgetOnce } from '../../shared/operations/forget.js';
import { perform } from '../../shared/operations/operation.js';
import type { Command } from './command.js';
import { playAgainTomorrow } from './play-replies.js';

/** A cold start must leave time to wait for the index. With this, a reply still takes under 3 seconds. */
const MORE_TIME_MS = 800;

export const forget: Command<null> = {
  name: 'forget',
  usage: 'forget me',
  audience: 'caller',
  isPersonal: true,
  parse: ({ words }) => (words.join(' ') === 'me' ? { argument: null } : {}),
  confirmation: (say) => ({ question: say.forgetQuestion, label: say.forgetButton }),
  async run(turn) {
    const { call, scope, message, style, say } = turn;
    const { room, player } = scope as Required<typeof scope>;
    const table = call.table.withTime(call.table.deadline.timeLeft() + MORE_TIME_MS);
    const asked = { room, player, retryKey: message.retryKey };
    const { isRepeat, ...data } = await perform({ ...call, table }, forgetOnce, asked).catch(
      (error) => {
        if (error.code !== 'unauthorized' && error.code !== 'forbidden') throw error;
        // This error is for the member to read, who can do nothing about the bot's key.
        throw new ServiceError(error.code, say.cannotForget(style.name(player), room));
      },
    );
    const { games, done } = data;
    if (done && isRepeat) return { lines: [say.forgottenBefore], data };
    if (done && games === 0) return { lines: [say.nothingStored], data };
    const progress = done ? say.forgotten(games) : say.partlyForgotten(games);
    return { lines: [games > 0 ? `${progress} ${playAgainTomorrow(turn)}` : progress], data };
  },
  afterError: (say) => say.forgettingInDoubt(),
};
