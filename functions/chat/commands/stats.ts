import { fairWinRates } from '../../../lib/game/odds.js';
import type { Standing } from '../../../lib/model/types.js';
import { placeLine } from '../../../lib/text/boards.js';
import { fairRangeLine, recordLines } from '../../../lib/text/phrases.js';
import { leaderboard } from '../../shared/operations/leaderboard.js';
import { perform } from '../../shared/operations/operation.js';
import { stats as countStats } from '../../shared/operations/stats.js';
import { boardName, type Style, spelt } from '../reply.js';
import type { Command, Turn } from './command.js';
import { findMembers, type Member } from './find-members.js';
import { usageLines } from './help.js';

const MOST_OFFERED = 5;

function fairness(games: number, winRate: number): string {
  const fair = fairWinRates(games);
  const isUsual = winRate >= fair.low && winRate <= fair.high;
  return `${fairRangeLine(fair)} (${isUsual ? 'this is inside' : 'this is outside, as up to 1 in 20 is'})`;
}

async function placeThisWeek(
  { call }: Turn,
  scope: Turn['scope'],
): Promise<[string, Standing | null]> {
  try {
    const board = await perform(call, leaderboard, scope);
    return [placeLine(board), board.standing];
  } catch (error) {
    // If the board fails, the player still gets the rest of their stats.
    const { code } = call.report(error);
    return [
      `This week: ${code === 'stats_pending' ? 'still counting' : 'no board can be shown'}`,
      null,
    ];
  }
}

function askAgain(members: Member[], style: Style): string[] {
  if (members.length === 0) {
    const lines = [
      'I know no games of anyone so called. "top all" shows names.',
      ...usageLines(stats),
    ];
    return lines.map((line) => spelt(line, style));
  }
  const offer = (who: Member): string =>
    `• ${boardName(style)(who)}: "${style.command(`stats id ${who.player}`)}"`;
  return ['Which one?', ...members.slice(0, MOST_OFFERED).map(offer)];
}

export const stats: Command<{ whose: string } | null> = {
  name: 'stats',
  aliases: ['rank', 'me'],
  help: 'Your record, and your place this week',
  forms: { 'stats Bo': "Another member's, by a name, a mention or an id" },
  audience: 'caller',
  isPersonal: true,
  parse(words, typedName) {
    const whose = words.join(' ');
    if (whose === '' || whose === 'me') return null;
    return typedName === 'me' ? undefined : { whose };
  },
  takesAnyWords: (argument) => argument !== null,
  async run(turn, argument) {
    const members = argument ? await findMembers(turn, argument.whose) : [];
    if (argument && members.length !== 1)
      return { lines: askAgain(members, turn.style), firstLineWithNames: 0, command: undefined };
    const [other] = members;
    const scope = { ...turn.scope, ...(other && { player: other.player }) };
    const data = await perform(turn.call, countStats, scope);
    const { games, winRate } = data;
    const lines = [
      `The record of ${other ? boardName(turn.style)(other) : turn.sender}:`,
      ...recordLines(data),
    ];
    const reply = { lines, data, ...(other && { firstLineWithNames: 0 }) };
    if (winRate === null) return reply;
    const [place, standingThisWeek] = await placeThisWeek(turn, scope);
    return { ...reply, lines: [...lines, fairness(games, winRate), place], standingThisWeek };
  },
};
