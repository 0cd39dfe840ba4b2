// What there is to say of a board, in chat, on the page and on the command line.
import { boundsOf, dayOf, momentBefore, noonAfter } from '../model/periods.js';
import { type TimeZone, wallClock } from '../model/time-zone.js';
import type { Leaderboard, Standing } from '../model/types.js';
import type { Catalogue, Contest, Race } from './english.js';
import { namesAmong } from './namesakes.js';
import { partsOf } from './phrases.js';

/** "this week", "on Thu 24 Dec 2026", "in 2026". */
export function periodName(
  say: Catalogue,
  { period, from, until }: Leaderboard,
  zone: TimeZone,
): string {
  if (!from || !until || period === 'all') return say.current.all;
  const first = dayOf(noonAfter(from), zone);
  if (period !== 'range') {
    const isRunning = Date.parse(from) <= Date.now() && Date.now() < Date.parse(until);
    return isRunning ? say.current[period] : say.during[period](partsOf(first));
  }
  const last = dayOf(momentBefore('day', noonAfter(until), zone), zone);
  const year = first.slice(0, 4);
  if (first === `${year}-01-01` && last === `${year}-12-31`) return say.during.year(partsOf(first));
  return say.during[first === last ? 'day' : 'days'](partsOf(first), partsOf(last));
}

/** "Mon 28 Dec at 00:00 UTC". */
export function shortTime(say: Catalogue, moment: string, zone: TimeZone): string {
  const wallTime = wallClock(moment, zone);
  return say.moment(partsOf(wallTime), wallTime.slice(-13, -8), zone.name);
}

/** Empty for the board of all time, which never closes. */
export function closingTime(say: Catalogue, { until }: Leaderboard, zone: TimeZone): string {
  if (!until) return '';
  const midnight = shortTime(say, boundsOf('day', noonAfter(until), zone).from, zone);
  return Date.parse(until) > Date.now() ? say.closes(midnight) : say.closed(midnight);
}

export const boardHeading = (say: Catalogue, board: Leaderboard, zone: TimeZone): string =>
  say.boardHeading(periodName(say, board, zone), board.dailyLimit, closingTime(say, board, zone));

/**
 * What a board shows, with each player counted once: its rows, the `wanted` wherever they stand, and
 * a line for the others who share the last listed place.
 */
export function boardRows(
  { players, standing, moreTied }: Leaderboard,
  moreInPlace: Catalogue['moreInPlace'],
  wanted = [standing],
): (Standing | string)[] {
  const place = players.at(-1)?.rank ?? 0;
  const rows = [...players, ...wanted.filter((row) => row !== null)]
    .filter((row, at, all) => all.findIndex(({ player }) => player === row.player) === at)
    .sort((a, b) => a.rank - b.rank);
  const upper = rows.filter(({ rank }) => rank <= place);
  const others = moreTied - (upper.length - players.length);
  const more = others > 0 ? [moreInPlace(others, place)] : [];
  return [...upper, ...more, ...rows.slice(upper.length)];
}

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

const contestOf = ({ period }: Leaderboard): Contest => (period === 'day' ? 'day' : 'week');

export function winnersLine(
  say: Catalogue,
  board: Leaderboard,
  show: (player: Standing) => string,
): string | undefined {
  const { players, moreTied, standing, playerCount } = firstRows(board, PODIUM);
  const winners = players.filter(({ rank }) => rank === 1);
  const wins = winners[0]?.wins;
  if (!wins || !standing) return undefined;
  const others = winners.filter(({ player }) => player !== standing.player);
  const tied = winners.length + (winners.length === players.length ? moreTied : 0);
  const names = say.nameList(
    others.map(show),
    tied - others.length - (standing.rank === 1 ? 1 : 0),
  );
  if (standing.rank === 1) return say.youWon(contestOf(board), wins, names);
  const won = say.othersWon(contestOf(board), wins, names, tied);
  return standing.rank > PODIUM ? won : `${won} ${say.youTook(standing.rank, playerCount)}`;
}

function raceOf({ wins, rank }: Standing, rival: Standing | undefined): Race {
  if (!rival) return 'alone';
  if (wins === rival.wins) return rank === 1 ? 'level at the top' : 'level';
  return wins > rival.wins ? 'ahead' : 'behind';
}

export function placeLine(say: Catalogue, board: Leaderboard): string {
  const { standing, players, playerCount } = board;
  if (!standing) return say.noPlace(contestOf(board));
  const rival = players.find(({ player }) => player !== standing.player);
  const [race, gap] = [raceOf(standing, rival), Math.abs(standing.wins - (rival?.wins ?? 0))];
  return say.place(contestOf(board), { ...standing, players: playerCount, race, gap });
}

export function boardLines(
  say: Catalogue,
  board: Leaderboard,
  zone: TimeZone,
  show: (player: Standing) => string,
): string[] {
  const rows = boardRows(board, say.moreInPlace).map((row) => {
    if (typeof row === 'string') return row;
    const line = `${row.rank}. ${say.boardRow(show(row), row)}`;
    return row.rank > (board.players.at(-1)?.rank ?? 0) ? `… ${line}` : line;
  });
  return [boardHeading(say, board, zone), ...rows];
}
