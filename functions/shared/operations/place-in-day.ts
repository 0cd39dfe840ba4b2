import { boundsOf, DAILY_LIMIT, momentBefore } from '../../../lib/model/periods.js';
import type { Game, Leaderboard } from '../../../lib/model/types.js';
import { periodBoard } from '../counting/boards.js';
import { readSummaries } from '../store/history.js';
import type { GameSummary } from '../store/items/game.js';
import { loadRoom } from '../store/items/room.js';
import { positionOf, type Scope } from '../store/keys.js';
import type { Table } from '../store/table.js';
import type { Operation } from './operation.js';

/** This exceeds `DAILY_LIMIT`, and the odds of so long a streak are under one in a million. */
export const GAMES_LOOKED_AT = 20;

/** Each step gets only this share of the time left, because the reply to a play waits for it. */
const SHARE_OF_TIME = 0.25;

const WINNERS_NAMED = 3;

const CONTESTS = ['day', 'week'] as const;

/** What one message played. */
export interface Played {
  /** Oldest first. */
  games: Game[];
  /** After `play N`: the player's latest games from before, and how much of their allowance is used. */
  several?: { latest: GameSummary[]; used: number };
}

export interface Place {
  /** Which of the player's games of the day the last one was. */
  nth: number;
  gamesLeft: number;
  streak: number;
  /** Today's board and this week's. Only after `play N`, or the last game of the day that counts. */
  running: Leaderboard[];
  /** Yesterday's board and last week's. Each only if the player's previous game was on it. */
  ended: Leaderboard[];
}

/** A player's latest games, newest first, up to a position if one is given. */
export const latestGames = (table: Table, scope: Scope, to?: string): Promise<GameSummary[]> =>
  readSummaries(table, { ...scope, to, order: 'newest', limit: GAMES_LOOKED_AT });

/** Says where the games of one message leave their player. */
export const placeInDay: Operation<Played & { player?: string }, Place> = {
  right: 'read',
  async run({ table, settings: { timeZone } }, { room, player, games, several }) {
    const last = games.at(-1) as Game;
    const read =
      several?.latest ??
      (await latestGames(table.withShareOfTime(SHARE_OF_TIME), { room, player }, positionOf(last)));
    const before = read.filter(
      ({ id, playedAt }) => playedAt <= last.playedAt && !games.some((game) => game.id === id),
    );
    const all = [...games.toReversed(), ...before];
    const { from: midnight } = boundsOf('day', last.playedAt, timeZone);
    const nth = all.filter(({ playedAt }) => playedAt >= (midnight as string)).length;
    const lastMiss = all.findIndex(({ outcome }) => outcome !== 'win');
    const streak = lastMiss < 0 ? all.length : lastMiss;
    const gamesLeft = Math.max(0, DAILY_LIMIT - Math.max(nth, several?.used ?? 0));
    const place = { nth, gamesLeft, streak, running: [], ended: [] };

    const showsPlaces = several !== undefined || nth === DAILY_LIMIT;
    const running = showsPlaces ? CONTESTS.map((period) => ({ period, date: last.playedAt })) : [];
    const ended = CONTESTS.flatMap((period) => {
      const date = momentBefore(period, last.playedAt, timeZone);
      const previous = before[0]?.playedAt ?? '';
      const { from } = boundsOf(period, date, timeZone);
      return (from as string) <= previous && previous <= date ? { period, date } : [];
    });
    if (running.length + ended.length === 0) return place;

    // A board that fails or is late is left out.
    const hurried = table.withShareOfTime(SHARE_OF_TIME);
    const roomItem = await loadRoom(hurried, room).catch(() => undefined);
    if (!roomItem) return place;
    const asked = { room, player, limit: WINNERS_NAMED, justStored: games };
    const boardsOf = async (wanted: typeof running): Promise<Leaderboard[]> => {
      const boards = wanted.map((when) =>
        periodBoard(
          hurried,
          timeZone,
          { ...asked, ...when },
          { roomItem, savesSeldom: true },
        ).catch(() => []),
      );
      return (await Promise.all(boards)).flat();
    };
    const boards = await Promise.all([boardsOf(running), boardsOf(ended)]);
    return { ...place, running: boards[0], ended: boards[1] };
  },
};
