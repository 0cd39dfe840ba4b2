// The wording of a board, which chat, the page and the command line share.
import { boundsOf, dayOf, momentBefore, noonAfter, type Period } from '../model/periods.js';
import { type TimeZone, wallClock } from '../model/time-zone.js';
import type { Leaderboard, Standing } from '../model/types.js';
import { namesAmong } from './namesakes.js';
import { count, figure, percent } from './phrases.js';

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
export function periodName({ period, from, until }: Leaderboard, zone: TimeZone): string {
  if (!from || !until) return CURRENT.all;
  const first = dayOf(noonAfter(from), zone);
  if (period === 'range')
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
export function closingTime({ until }: Leaderboard, zone: TimeZone): string | undefined {
  if (!until) return undefined;
  const midnight = boundsOf('day', noonAfter(until), zone).from;
  return `${Date.parse(until) > Date.now() ? 'closes' : 'closed'} ${shortTime(midnight, zone)}`;
}

export function boardHeading(board: Leaderboard, zone: TimeZone): string {
  const notes = [`first ${board.dailyLimit} games a day`, closingTime(board, zone)];
  return `Most wins ${periodName(board, zone)} (${notes.filter(Boolean).join('; ')}):`;
}

/**
 * What a board shows, with each player counted once: its rows, the `wanted` wherever they stand, and
 * a line for the others who share the last listed place.
 */
export function boardRows(
  { players, standing, moreTied }: Leaderboard,
  wanted = [standing],
): (Standing | string)[] {
  const place = players.at(-1)?.rank;
  const rows = [...players, ...wanted.filter((row) => row !== null)]
    .filter((row, at, all) => all.findIndex(({ player }) => player === row.player) === at)
    .sort((a, b) => a.rank - b.rank);
  const upper = rows.filter(({ rank }) => rank <= (place ?? 0));
  const others = moreTied - (upper.length - players.length);
  const more = others > 0 ? [`… and ${figure(others)} more in place ${place}`] : [];
  return [...upper, ...more, ...rows.slice(upper.length)];
}

/** The board as it would be with only so many rows. */
export function firstRows(board: Leaderboard, rows: number): Leaderboard {
  const players = board.players.slice(0, rows);
  const tied = board.players.slice(rows).filter(({ rank }) => rank === players.at(-1)?.rank).length;
  const isTieUnbroken = players.length + tied === board.players.length;
  return { ...board, players, moreTied: tied + (isTieUnbroken ? board.moreTied : 0) };
}

/** `show` puts a user's text into the reader's formatting. */
export function namesOn(
  { players, standing }: Leaderboard,
  show: (text: string) => string,
): (player: Standing) => string {
  return namesAmong(standing ? [...players, standing] : players, show);
}

/** So many winners are named, and a place further down is not told to the channel. */
const PODIUM = 3;

/** Who won yesterday or last week, and the place of the player who asked. */
export function winnersLine(
  board: Leaderboard,
  show: (player: Standing) => string,
): string | undefined {
  const { players, moreTied, standing, playerCount } = firstRows(board, PODIUM);
  const winners = players.filter(({ rank }) => rank === 1);
  if (!winners[0]?.wins || !standing) return undefined;
  const when = board.period === 'day' ? 'Yesterday' : 'Last week';
  const wins = count(winners[0].wins, 'win');
  const others = winners.filter(({ player }) => player !== standing.player);
  const tied = winners.length + (winners.length === players.length ? moreTied : 0);
  const unnamed = tied - others.length - (standing.rank === 1 ? 1 : 0);
  const names = others.map(show).join(', ') + (unnamed ? ` and ${figure(unnamed)} more` : '');
  if (standing.rank === 1)
    return `You won ${when.toLowerCase()}, with ${wins}${names && `, tied with ${names}`}!`;
  const won = `${when}'s winner${tied > 1 ? 's' : ''}: ${names}, with ${wins}.`;
  return standing.rank > PODIUM
    ? won
    : `${won} You took place ${standing.rank} of ${figure(playerCount)}.`;
}

function gapInWords(lead: number, rank: number): string {
  if (lead === 0) return rank === 1 ? 'level at the top' : 'as many as the leader';
  return lead > 0 ? `${figure(lead)} ahead` : `${figure(-lead)} behind the leader`;
}

/** Where the player who asked stands on today's board or this week's, and how close the race is. */
export function placeLine({ period, standing, players, playerCount }: Leaderboard): string {
  const when = period === 'day' ? 'Today' : 'This week';
  if (!standing) return `${when}: not on the board yet`;
  const rival = players.find(({ player }) => player !== standing.player);
  const gap = rival ? `, ${gapInWords(standing.wins - rival.wins, standing.rank)}` : '';
  return `${when} so far: place ${figure(standing.rank)} of ${figure(playerCount)}, with ${count(standing.wins, 'win')}${gap}`;
}

/** A heading, then a line a player. `show` puts a player into the reader's formatting. */
export function boardLines(
  board: Leaderboard,
  zone: TimeZone,
  show: (player: Standing) => string,
): string[] {
  const lineOf = (row: Standing): string =>
    `${row.rank}. ${show(row)}: ${count(row.wins, 'win')} in ${count(row.games, 'game')} (${percent(row.winRate, 0)})`;
  const rows = boardRows(board).map((row) => {
    if (typeof row === 'string') return row;
    return row.rank > (board.players.at(-1)?.rank ?? 0) ? `… ${lineOf(row)}` : lineOf(row);
  });
  return [boardHeading(board, zone), ...rows];
}
