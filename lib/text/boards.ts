// The wording of a period's board, which chat and the command line share.
import type { Period } from '../model/periods.js';
import { type TimeZone, wallClock } from '../model/time-zone.js';
import type { Board, PeriodLeaderboard, Standing } from '../model/types.js';
import { count, figure, standingLine } from './phrases.js';

const CURRENT: Record<Period, string> = {
  day: 'today',
  week: 'this week',
  month: 'this month',
  all: 'of all time',
};

/** "Mon 28 Dec". Formatting by locale would load data that a cold start has no time for. */
function shortDate(wallTime: string): string {
  const [weekday, day, month] = new Date(wallTime).toUTCString().split(/,? /);
  return `${weekday} ${Number(day)} ${month}`;
}

/** "this week", "on Thu 24 Dec 2026", "in the week from Mon 14 Dec 2026". */
export function periodName({ period, from, until }: PeriodLeaderboard, zone: TimeZone): string {
  const now = Date.now();
  if (!from || !until || (Date.parse(from) <= now && now < Date.parse(until)))
    return CURRENT[period];
  const start = wallClock(from, zone);
  const date = `${shortDate(start)} ${new Date(start).getUTCFullYear()}`;
  return period === 'day' ? `on ${date}` : `in the ${period} from ${date}`;
}

/** Undefined for the board of all time, which never closes. */
export function closingTime({ until }: PeriodLeaderboard, zone: TimeZone): string | undefined {
  if (!until) return undefined;
  const end = wallClock(until, zone);
  const verb = Date.parse(until) > Date.now() ? 'closes' : 'closed';
  return `${verb} ${shortDate(end)} at ${end.slice(-13, -8)} ${zone.name}`;
}

export function boardHeading(board: PeriodLeaderboard, zone: TimeZone): string {
  const notes = [`first ${board.dailyLimit} games a day`, closingTime(board, zone)];
  return `Most wins ${periodName(board, zone)} (${notes.filter(Boolean).join('; ')}):`;
}

/** A line about those who are tied with the last listed player, if there are any. */
export function tieLines({ moreTied, players }: PeriodLeaderboard): string[] {
  return moreTied ? [`… and ${figure(moreTied)} more in place ${players.at(-1)?.rank}`] : [];
}

/** Who won a week that is over, and the place of the player who asked. */
export function winnersLine(board: Board, show: (player: Standing) => string): string | undefined {
  const { players, moreTied, standing, playerCount } = board;
  const winners = players.filter(({ rank }) => rank === 1);
  if (!winners[0] || !standing) return undefined;
  const more = moreTied && winners.length === players.length ? ` and ${figure(moreTied)} more` : '';
  const names = `winner${winners.length > 1 ? 's' : ''}: ${winners.map(show).join(', ')}${more}`;
  const place = `place ${figure(standing.rank)} of ${figure(playerCount)}`;
  return `Last week's ${names}, with ${count(winners[0].wins, 'win')}. You took ${place}.`;
}

/** A heading, then a line a player. `show` puts a player into the reader's formatting. */
export function boardLines(
  board: PeriodLeaderboard,
  zone: TimeZone,
  show: (player: Standing) => string,
): string[] {
  const { players, standing } = board;
  const below = players.some(({ player }) => player === standing?.player) ? null : standing;
  return [
    boardHeading(board, zone),
    ...players.map((row) => standingLine(row.rank, show(row), row)),
    ...tieLines(board),
    ...(below ? [`… ${standingLine(below.rank, show(below), below)}`] : []),
  ];
}
