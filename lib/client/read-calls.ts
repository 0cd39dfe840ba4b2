// The client's methods that only read. The page takes these by themselves.
import type { Odds } from '../game/odds.js';
import { MOST_ROWS } from '../model/limits.js';
import { byLatestPlay, type Period } from '../model/periods.js';
import type * as Api from '../model/types.js';
import { type Send, segment } from './transport.js';

export interface StatsQuery {
  room?: string | undefined;
  player?: string | undefined;
}

type Cursor = string | null | undefined;
type PageQuery = { limit?: number | undefined; cursor?: Cursor };
type PlayerQuery = { room?: string | undefined; name?: string | undefined };

export interface ListQuery extends StatsQuery, PageQuery {
  since?: string | Date | undefined;
  until?: string | Date | undefined;
}

/** A `period` and a `date`, or else `since` and `until`. With none of them, this week. */
export interface BoardQuery extends StatsQuery {
  period?: Period | undefined;
  /** Any moment in the period. By default now. */
  date?: string | Date | undefined;
  /** The first of up to 366 whole days, in the service's time zone. */
  since?: string | Date | undefined;
  /** The day after the last. */
  until?: string | Date | undefined;
  /** How many players to list, from 1 to 100. By default 10. */
  limit?: number | undefined;
}

/** The pages of a list, from the one at `cursor` on. Each is asked for only once it is wanted. */
export async function* pagesOf<Page extends { nextCursor: Cursor }>(
  ask: (cursor: Cursor) => Promise<Page>,
  cursor?: Cursor,
): AsyncGenerator<Page, void> {
  do {
    const page = await ask(cursor);
    yield page;
    cursor = page.nextCursor;
  } while (cursor);
}

export type ReadCalls = ReturnType<typeof readCalls>;

export function readCalls(send: Send) {
  const listGames = (query?: ListQuery): Promise<Api.GamePage> => send('/games', { query });
  const listRooms = (query?: PageQuery): Promise<Api.RoomPage> => send('/rooms', { query });

  return {
    getGame: async (id: string): Promise<Api.Game> => send(`/games/${segment('id', id)}`),
    /** One page, newest first. */
    listGames,
    /** Every matching game, newest first. `limit` is the size of the pages that it fetches. */
    async *games(query: ListQuery = {}): AsyncGenerator<Api.Game, void> {
      const limit = query.limit ?? MOST_ROWS;
      const pages = pagesOf((cursor) => listGames({ ...query, limit, cursor }), query.cursor);
      for await (const { games } of pages) yield* games;
    },
    /** One page, in no promised order. */
    listRooms,
    /** Every room that has a game. */
    async *rooms(): AsyncGenerator<Api.Room, void> {
      const pages = pagesOf((cursor) => listRooms({ limit: MOST_ROWS, cursor }));
      for await (const { rooms } of pages) yield* rooms;
    },
    stats: (query?: StatsQuery): Promise<Api.Stats> => send('/stats', { query }),
    /** The board of a period or of chosen days. Each player's first ten games of a day count. */
    leaderboard: (query?: BoardQuery): Promise<Api.Leaderboard> => send('/leaderboard', { query }),
    /** Up to 20 of the room's players whose id or shown name contains `name`. */
    findPlayers: (query?: PlayerQuery): Promise<Api.PlayerList> => send('/players', { query }),
    odds: (): Promise<Odds> => send('/odds'),
    settings: (): Promise<Api.ServiceSettings> => send('/settings'),
    /** When a room was last moved. Reading the rooms one by one during a move can miss games. */
    lastMove: (): Promise<Api.LastMove> => send('/last-move'),
  };
}

/** Every room, the latest played first. */
export async function roomsByLatestPlay(client: ReadCalls): Promise<Api.Room[]> {
  const rooms: Api.Room[] = [];
  for await (const room of client.rooms()) rooms.push(room);
  return rooms.sort(byLatestPlay);
}
