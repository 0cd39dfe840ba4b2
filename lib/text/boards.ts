// The wording of a period's board, which chat and the command line share.
import type { Period } from '../model/periods.js';
import type { PeriodLeaderboard, Standing } from '../model/types.js';
import { standingLine } from './phrases.js';

const CURRENT: Record<Period, string> = {
  day: 'today',
  week: 'this week',
  month: 'this month',
  all: 'of all time',
};

/** "Mon 28 Dec", in UTC. Formatting by locale would load data that a cold start has no time for. */
function shortDate(timestamp: string): string {
  const [weekday, day, month] = new Date(timestamp).toUTCString().split(/,? /);
  return `${weekday} ${Number(day)} ${month}`;
}

/** "this week", "on Thu 24 Dec", "in the week from Mon 14 Dec". */
export function periodName({ period, from, until }: PeriodLeaderboard): string {
  const now = Date.now();
  if (!from || !until || (Date.parse(from) <= now && now < Date.parse(until)))
    return CURRENT[period];
  const year = new Date(from).getUTCFullYear();
  const date = `${shortDate(from)} ${year}`;
  return period === 'day' ? `on ${date}` : `in the ${period} from ${date}`;
}

/** Undefined for the board of all time, which never closes. */
export function closingTime({ until }: PeriodLeaderboard): string | undefined {
  if (!until) return undefined;
  return `${Date.parse(until) > Date.now() ? 'closes' : 'closed'} ${shortDate(until)} at 00:00 UTC`;
}

export function boardHeading(board: PeriodLeaderboard): string {
  const notes = [`first ${board.dailyLimit} games a day`, closingTime(board)].filter(Boolean);
  return `Most wins ${periodName(board)} (${notes.join('; ')}):`;
}

/** A heading, then a line a player. `show` puts a player into the reader's formatting. */
export function boardLines(board: PeriodLeaderboard, show: (player: Standing) => string): string[] {
  const { players, standing } = board;
  const below = players.some(({ player }) => player === standing?.player) ? null : standing;
  return [
    boardHeading(board),
    ...players.map((row) => standingLine(row.rank, show(row), row)),
    ...(below ? [`… ${standingLine(below.rank, show(below), below)}`] : []),
  ];
}
