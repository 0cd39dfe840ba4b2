// The three kinds of board: of the latest games, of a period and of a range of days.
import type { DayRange } from '../../../lib/model/day-range.js';
import { playerIdentity } from '../../../lib/model/names.js';
import { boundsOf, DAILY_LIMIT, type Period, timestamp } from '../../../lib/model/periods.js';
import { momentOf, type TimeZone } from '../../../lib/model/time-zone.js';
import type {
  Board,
  Game,
  Leaderboard,
  RankedStanding,
  Standing,
} from '../../../lib/model/types.js';
import { readSummaries } from '../store/history.js';
import type { Scope } from '../store/keys.js';
import type { Table } from '../store/table.js';
import { countRange } from './range.js';
import { boardFold, countTallies, type Tallies } from './tallies.js';

const LATEST_GAMES = 1000;
export const PLACES = 10;

type Score = Omit<Standing, 'winRate'>;

/** Most wins first, then fewer games, then by player. The map is by the player's identity. */
function ranked(scores: Map<string, Score>): Map<string, RankedStanding> {
  const byMerit = (a: Score, b: Score): number => b.wins - a.wins || a.games - b.games;
  const sorted = [...scores].sort(
    ([nameA, a], [nameB, b]) => byMerit(a, b) || (nameA < nameB ? -1 : 1),
  );
  const standings = new Map<string, RankedStanding>();
  let above: RankedStanding | undefined;
  for (const [identity, score] of sorted) {
    const { player, displayName, games, wins } = score;
    const rank = above && byMerit(above, score) === 0 ? above.rank : standings.size + 1;
    above = { rank, player, displayName, games, wins, winRate: wins / games };
    standings.set(identity, above);
  }
  return standings;
}

export async function latestBoard(table: Table, room: string): Promise<Leaderboard> {
  const latest = await readSummaries(table, { room, order: 'newest', limit: LATEST_GAMES });
  const scores = new Map<string, Score>();
  for (const { player, displayName, outcome } of latest) {
    if (player === null) continue;
    const identity = playerIdentity(player);
    const score = scores.get(identity) ?? { player, displayName, games: 0, wins: 0 };
    score.games++;
    if (outcome === 'win') score.wins++;
    scores.set(identity, score);
  }
  const players = [...ranked(scores).values()]
    .slice(0, PLACES)
    .map(({ rank: _, ...standing }) => standing);
  return { players, gamesCounted: latest.length };
}

interface Asked extends Scope {
  limit?: number | undefined;
}

function boardOf(
  tallies: Tallies,
  zone: TimeZone,
  { player, limit = PLACES }: Asked,
): Omit<Board, 'period' | 'from' | 'until'> {
  const standings = ranked(tallies);
  const all = [...standings.values()];
  const players = all.slice(0, limit);
  return {
    timeZone: zone.name,
    dailyLimit: DAILY_LIMIT,
    players,
    moreTied: all.slice(limit).filter(({ rank }) => rank === players.at(-1)?.rank).length,
    playerCount: all.length,
    gamesCounted: all.reduce((sum, { games }) => sum + games, 0),
    standing: (player && standings.get(playerIdentity(player))) || null,
  };
}

export async function periodBoard(
  table: Table,
  zone: TimeZone,
  asked: Asked & { period: Period; date?: string | undefined; justStored?: Game[] },
): Promise<Board> {
  const { room, period, date = timestamp(), justStored } = asked;
  const tallies = await countTallies(table, boardFold(room, period, date, zone, justStored));
  return { period, ...boundsOf(period, date, zone), ...boardOf(tallies, zone, asked) };
}

/** Its period is "all", within its bounds. A new word would break programs that know four. */
export async function rangeBoard(
  table: Table,
  zone: TimeZone,
  asked: Asked & DayRange,
): Promise<Board> {
  const tallies = await countRange(table, asked.room, asked, zone);
  const from = momentOf(Date.parse(asked.since), zone);
  const until = momentOf(Date.parse(asked.until), zone);
  return { period: 'all', from, until, ...boardOf(tallies, zone, asked) };
}
