// The wording of a period's board, which chat, the page and the command line share.
import { boundsOf, dayOf, momentBefore, noonAfter, type Period } from '../model/periods.js';
import { type TimeZone, wallClock } from '../model/time-zone.js';
import type { Board, PeriodLeaderboard, RankedStanding, Standing } from '../model/types.js';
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

const longDate = (wallTime: string): string =>
  `${shortDate(wallTime)} ${new Date(wallTime).getUTCFullYear()}`;

/** "in 2026", or "from Sat 19 Dec 2026 to Tue 22 Dec 2026". */
function rangeName(first: string, last: string): string {
  const year = first.slice(0, 4);
  if (first === `${year}-01-01` && last === `${year}-12-31`) return `in ${year}`;
  return first === last ? `on ${longDate(first)}` : `from ${longDate(first)} to ${longDate(last)}`;
}

/** "this week", "on Thu 24 Dec 2026", "in the week from Mon 14 Dec 2026". */
export function periodName({ period, from, until }: PeriodLeaderboard, zone: TimeZone): string {
  if (!from || !until) return CURRENT[period];
  const first = dayOf(noonAfter(from), zone);
  if (period === 'all')
    return rangeName(first, dayOf(momentBefore('day', noonAfter(until), zone), zone));
  if (Date.parse(from) <= Date.now() && Date.now() < Date.parse(until)) return CURRENT[period];
  const date = longDate(first);
  return period === 'day' ? `on ${date}` : `in the ${period} from ${date}`;
}

/** "Mon 28 Dec at 00:00 UTC". */
export function shortTime(moment: string, zone: TimeZone): string {
  const wallTime = wallClock(moment, zone);
  return `${shortDate(wallTime)} at ${wallTime.slice(-13, -8)} ${zone.name}`;
}

/** Undefined for the board of all time, which never closes. */
export function closingTime({ until }: PeriodLeaderboard, zone: TimeZone): string | undefined {
  if (!until) return undefined;
  const midnight = boundsOf('day', noonAfter(until), zone).from as string;
  return `${Date.parse(until) > Date.now() ? 'closes' : 'closed'} ${shortTime(midnight, zone)}`;
}

export function boardHeading(board: PeriodLeaderboard, zone: TimeZone): string {
  const notes = [`first ${board.dailyLimit} games a day`, closingTime(board, zone)];
  return `Most wins ${periodName(board, zone)} (${notes.filter(Boolean).join('; ')}):`;
}

/** A line about those who are tied with the last listed player, if there are any. */
export function tieLines({ moreTied, players }: PeriodLeaderboard): string[] {
  return moreTied ? [`… and ${figure(moreTied)} more in place ${players.at(-1)?.rank}`] : [];
}

/** The asker's row, if the list lacks it. It goes after `tieLines`, whose count can include it. */
export function rowBelow({ players, standing }: PeriodLeaderboard): RankedStanding | null {
  return players.some(({ player }) => player === standing?.player) ? null : standing;
}

/** Who won a week that is over, and the place of the player who asked. */
export function winnersLine(board: Board, show: (player: Standing) => string): string | undefined {
  const { players, moreTied, standing, playerCount } = board;
  const winners = players.filter(({ rank }) => rank === 1);
  if (!winners[0] || !standing) return undefined;
  const wins = count(winners[0].wins, 'win');
  const others = winners.filter(({ player }) => player !== standing.player);
  const tied = winners.length + (winners.length === players.length ? moreTied : 0);
  const unnamed = tied - others.length - (standing.rank === 1 ? 1 : 0);
  const names = others.map(show).join(', ') + (unnamed ? ` and ${figure(unnamed)} more` : '');
  if (standing.rank === 1)
    return `You won last week, with ${wins}${names && `, tied with ${names}`}!`;
  const place = `place ${figure(standing.rank)} of ${figure(playerCount)}`;
  return `Last week's winner${tied > 1 ? 's' : ''}: ${names}, with ${wins}. You took ${place}.`;
}

function gapInWords(lead: number, rank: number): string {
  if (lead === 0) return rank === 1 ? 'level at the top' : 'as many as the leader';
  return lead > 0 ? `${figure(lead)} ahead` : `${figure(-lead)} behind the leader`;
}

/** Where the player who asked stands on this week's board, and how close the race is. */
export function placeLine({ standing, players, playerCount }: PeriodLeaderboard): string {
  if (!standing) return 'This week: not on the board yet';
  const rival = players.find(({ player }) => player !== standing.player);
  const gap = rival ? `, ${gapInWords(standing.wins - rival.wins, standing.rank)}` : '';
  return `This week: place ${figure(standing.rank)} of ${figure(playerCount)}, with ${count(standing.wins, 'win')}${gap}`;
}

/** A heading, then a line a player. `show` puts a player into the reader's formatting. */
export function boardLines(
  board: PeriodLeaderboard,
  zone: TimeZone,
  show: (player: Standing) => string,
): string[] {
  const own = rowBelow(board);
  return [
    boardHeading(board, zone),
    ...board.players.map((row) => standingLine(row.rank, show(row), row)),
    ...tieLines(board),
    ...(own ? [`… ${standingLine(own.rank, show(own), own)}`] : []),
  ];
}
