import type { DayRange } from '../../../lib/model/day-range.js';
import { playerIdentity } from '../../../lib/model/names.js';
import { boundsOf, DAILY_LIMIT, type Period, timestamp } from '../../../lib/model/periods.js';
import { momentOf, type TimeZone } from '../../../lib/model/time-zone.js';
import type { Game, Leaderboard, Standing } from '../../../lib/model/types.js';
import type { Scope } from '../store/keys.js';
import type { Table } from '../store/table.js';
import type { CountOptions } from './count.js';
import { countRange } from './range.js';
import { boardFold, countTallies, type Tallies, type Tally } from './tallies.js';

export const PLACES = 10;

/** Most wins first, then fewer games, then by player. The map is by the player's identity. */
function ranked(tallies: Tallies): Map<string, Standing> {
  const byMerit = (a: Tally | Standing, b: Tally): number => b.wins - a.wins || a.games - b.games;
  const sorted = [...tallies].sort(
    ([nameA, a], [nameB, b]) => byMerit(a, b) || (nameA < nameB ? -1 : 1),
  );
  const standings = new Map<string, Standing>();
  let above: Standing | undefined;
  for (const [identity, tally] of sorted) {
    const { player, displayName, games, wins } = tally;
    const rank = above && byMerit(above, tally) === 0 ? above.rank : standings.size + 1;
    above = { rank, player, displayName, games, wins, winRate: wins / games };
    standings.set(identity, above);
  }
  return standings;
}

interface Asked extends Scope {
  limit?: number | undefined;
}

function boardOf(
  tallies: Tallies,
  zone: TimeZone,
  { player, limit = PLACES }: Asked,
): Omit<Leaderboard, 'period' | 'from' | 'until'> {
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
  options?: CountOptions,
): Promise<Leaderboard> {
  const { room, period, date = timestamp(), justStored } = asked;
  const tallies = await countTallies(
    table,
    boardFold(room, period, date, zone, justStored),
    options,
  );
  return { period, ...boundsOf(period, date, zone), ...boardOf(tallies, zone, asked) };
}

export async function rangeBoard(
  table: Table,
  zone: TimeZone,
  asked: Asked & DayRange,
): Promise<Leaderboard> {
  const tallies = await countRange(table, asked.room, asked, zone);
  const from = momentOf(Date.parse(asked.since), zone);
  const until = momentOf(Date.parse(asked.until), zone);
  return { period: 'range', from, until, ...boardOf(tallies, zone, asked) };
}
