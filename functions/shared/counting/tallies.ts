import * as z from 'zod/mini';
import { playerIdentity } from '../../../lib/model/names.js';
import { boundsOf, DAILY_LIMIT, dayOf, type Period } from '../../../lib/model/periods.js';
import { ServiceError } from '../../../lib/model/service-error.js';
import { type TimeZone, UTC, wallClock } from '../../../lib/model/time-zone.js';
import { figure } from '../../../lib/text/phrases.js';
import type { GameSummary } from '../store/items/game.js';
import { boardKey, PARTS, partOf } from '../store/keys.js';
import type { Table } from '../store/table.js';
import { type CountOptions, count } from './count.js';
import type { Fold } from './fold.js';

/** This many players fit in a split checkpoint unless their ids and names average over 500 bytes. */
const MOST_PLAYERS = 20_000;

/** One player's games in a period, under their latest names. */
export interface Tally {
  player: string;
  displayName: string | null;
  /** `games` and `wins` include only the player's first `DAILY_LIMIT` games of each day. */
  games: number;
  wins: number;
  lastPlayedAt: string;
  /** How many games they played on the day of `lastPlayedAt`. */
  gamesThatDay: number;
}

/** Keyed by `playerIdentity`. */
export type Tallies = Map<string, Tally>;

/** Tallies are stored as arrays in this order. JSON objects would be twice the size. */
const COLUMNS = ['player', 'displayName', 'games', 'wins', 'lastPlayedAt', 'gamesThatDay'] as const;
const storedRows = z.lazy(() =>
  z.array(z.tuple([z.string(), z.nullable(z.string()), z.int(), z.int(), z.string(), z.int()])),
);

const talliesIn = (timeZone: TimeZone): Omit<Fold<Tallies>, 'key' | 'stretch'> => ({
  timeZone,
  empty: () => new Map(),
  add(tallies, { player, displayName, playedAt, outcome }) {
    if (player === null) return;
    const identity = playerIdentity(player);
    const {
      games = 0,
      wins = 0,
      lastPlayedAt = playedAt,
      gamesThatDay = 0,
    } = tallies.get(identity) ?? {};
    const nth = dayOf(playedAt, timeZone) === dayOf(lastPlayedAt, timeZone) ? gamesThatDay + 1 : 1;
    const counts = nth <= DAILY_LIMIT;
    tallies.set(identity, {
      player,
      displayName,
      games: games + Number(counts),
      wins: wins + Number(counts && outcome === 'win'),
      lastPlayedAt: playedAt,
      gamesThatDay: nth,
    });
  },
  attribute: 'tallies',
  write: (tallies) =>
    JSON.stringify(Array.from(tallies.values(), (tally) => COLUMNS.map((name) => tally[name]))),
  read: (text) =>
    new Map(
      storedRows
        .parse(JSON.parse(text))
        .map(([player, displayName, games, wins, lastPlayedAt, gamesThatDay]) => [
          playerIdentity(player),
          { player, displayName, games, wins, lastPlayedAt, gamesThatDay },
        ]),
    ),
  growth: {
    split(tallies) {
      const parts = Array.from({ length: PARTS }, (): Tallies => new Map());
      for (const [identity, tally] of tallies) parts[partOf(tally.player)]?.set(identity, tally);
      return parts;
    },
    isFull: (parts) => parts.reduce((players, { size }) => players + size, 0) > MOST_PLAYERS,
    tooLarge: () =>
      new ServiceError(
        'too_many_players',
        `This covers more players than can be counted: the limit is ${figure(MOST_PLAYERS)}. Ask for the board of a shorter period.`,
      ),
  },
});

/** A board's key. It comes from the period's first local date, so it is the same in every zone. */
export const boardKeyOn = (room: string, period: Period, wallTime: string): string =>
  boardKey(room, period, boundsOf(period, wallTime, UTC).from);

export function boardFold(
  room: string,
  period: Period,
  moment: string,
  zone: TimeZone,
  justStored?: GameSummary[],
): Fold<Tallies> {
  const { from, until } = boundsOf(period, moment, zone);
  // A year past 9999 is written with a sign, which would sort before every game.
  const to = until && !until.startsWith('+') ? until : undefined;
  const key = boardKeyOn(room, period, wallClock(moment, zone));
  return { ...talliesIn(zone), key, stretch: { room, from: from ?? undefined, to, justStored } };
}

export async function countTallies(
  table: Table,
  board: Fold<Tallies>,
  options?: CountOptions,
): Promise<Tallies> {
  const parts = await count(table, board, options);
  return new Map(parts.flatMap((part) => [...part]));
}
