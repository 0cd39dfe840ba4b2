import { fairWinRates } from '../../../lib/game/odds.js';
import { placeLine } from '../../../lib/text/boards.js';
import { fairRangeLine, recordLines } from '../../../lib/text/phrases.js';
import { leaderboard } from '../../shared/operations/leaderboard.js';
import { perform } from '../../shared/operations/operation.js';
import { stats as countStats } from '../../shared/operations/stats.js';
import { type Command, noArgument, type Turn } from './command.js';

function fairness(games: number, winRate: number): string {
  const fair = fairWinRates(games);
  const isUsual = winRate >= fair.low && winRate <= fair.high;
  return `${fairRangeLine(fair)} (${isUsual ? 'yours is inside' : 'yours is outside, as up to 1 in 20 is'})`;
}

async function placeThisWeek({ call, scope }: Turn): Promise<string> {
  try {
    return placeLine(await perform(call, leaderboard, scope));
  } catch (error) {
    // If the board fails, the player still gets the rest of their stats.
    const { code } = call.report(error);
    return `This week: ${code === 'stats_pending' ? 'still counting' : 'no board can be shown'}`;
  }
}

export const stats: Command<null> = {
  name: 'stats',
  aliases: ['rank', 'me'],
  help: 'Your record, and your place this week',
  audience: 'caller',
  isPersonal: true,
  parse: noArgument,
  async run(turn) {
    const data = await perform(turn.call, countStats, turn.scope);
    const { games, winRate } = data;
    const heading = `The record of ${turn.sender}:`;
    if (winRate === null) return { lines: [heading, ...recordLines(data)], data };
    const lines = [
      heading,
      ...recordLines(data),
      fairness(games, winRate),
      await placeThisWeek(turn),
    ];
    return { lines, data };
  },
};
