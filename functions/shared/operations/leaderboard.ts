import * as z from 'zod/mini';
import { playerIdentity } from '../../../lib/model/names.js';
import {
  boundsOf,
  DAILY_LIMIT,
  PERIODS,
  type Period,
  timestamp,
} from '../../../lib/model/periods.js';
import type { TimeZone } from '../../../lib/model/time-zone.js';
import type { Board, Leaderboard, RankedStanding, Standing } from '../../../lib/model/types.js';
import { countTallies } from '../counting/tallies.js';
import { answer, fraction, instant, tally, textOrNull } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { invalidField } from '../schemas/validate.js';
import { readSummaries } from '../store/history.js';
import type { Scope } from '../store/keys.js';
import type { Table } from '../store/table.js';
import { operation } from './operation.js';

const LATEST_GAMES = 1000;
const PLACES = 10;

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

async function latestBoard(table: Table, room: string): Promise<Leaderboard> {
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

interface BoardAsked extends Scope {
  period: Period;
  date?: string | undefined;
  limit?: number | undefined;
}

export async function periodBoard(
  table: Table,
  zone: TimeZone,
  { room, period, date = timestamp(), player, limit = PLACES }: BoardAsked,
): Promise<Board> {
  const standings = ranked(await countTallies(table, room, period, date, zone));
  const all = [...standings.values()];
  const players = all.slice(0, limit);
  return {
    period,
    ...boundsOf(period, date, zone),
    timeZone: zone.name,
    dailyLimit: DAILY_LIMIT,
    players,
    moreTied: all.slice(limit).filter(({ rank }) => rank === players.at(-1)?.rank).length,
    playerCount: all.length,
    gamesCounted: all.reduce((sum, { games }) => sum + games, 0),
    standing: (player && standings.get(playerIdentity(player))) || null,
  };
}

export const leaderboard = operation({
  name: 'leaderboard',
  summary: `Rank a room's players by wins. With a period, each player's first ${DAILY_LIMIT} games of a day count; without one, the room's latest 1,000 games`,
  right: 'read',
  input: () =>
    z.strictObject({
      ...field.scope,
      period: z.optional(
        field.choice(PERIODS, "In the service's time zone. A week begins on Monday."),
      ),
      date: z.optional(field.date),
      limit: z.optional(field.limit(`How many players to list, by default ${PLACES}.`)),
    }),
  // One schema for both kinds of board, since an MCP tool's answer has to be one object.
  output: answer<Leaderboard & Partial<Omit<Board, 'players'>>>('Leaderboard', () => {
    const row = {
      player: z.string(),
      displayName: textOrNull(),
      games: tally(),
      wins: tally(),
      winRate: fraction(),
    };
    const bound = z.optional(z.nullable(instant()));
    return z.object({
      period: z.optional(z.enum(PERIODS)),
      from: bound,
      until: bound,
      timeZone: z.optional(z.string()),
      dailyLimit: z.optional(tally()),
      players: z.array(z.object({ rank: z.optional(tally()), ...row })),
      moreTied: z.optional(tally()),
      playerCount: z.optional(tally()),
      gamesCounted: tally(),
      standing: z.optional(z.nullable(z.object({ rank: tally(), ...row }))),
    });
  }),
  http: { method: 'GET', path: '/leaderboard', errors: ['too_many_players', 'stats_pending'] },
  tool: { name: 'get_leaderboard', title: 'Rank players' },
  run({ table, settings: { timeZone } }, { period, ...asked }) {
    if (period) return periodBoard(table, timeZone, { ...asked, period });
    const stray = (['date', 'player', 'limit'] as const).find((name) => asked[name]);
    if (stray) throw invalidField(stray, `needs a "period": one of ${PERIODS.join(', ')}`);
    return latestBoard(table, asked.room);
  },
});
