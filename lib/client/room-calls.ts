// The client's methods for administering rooms: listing, keys, erasing, moving and importing.
import { IMPORT_GAMES } from '../model/limits.js';
import { byLatestPlay } from '../model/periods.js';
import type { KeyRight } from '../model/room-key.js';
import type {
  Game,
  ImportResult,
  LastMove,
  Progress,
  Room,
  RoomKey,
  RoomPage,
} from '../model/types.js';
import { asText, type Send, segment } from './transport.js';

export interface KeyOptions {
  can: KeyRight;
  /** By default the key never expires. */
  expiresAt?: string | Date | null | undefined;
}

export interface LongWork<Total = Progress> {
  /** Called after each request, with the total so far. */
  onProgress?: ((total: Total) => void) | undefined;
}

export interface RoomCalls {
  /** One page, in no promised order. */
  listRooms(query?: {
    limit?: number | undefined;
    cursor?: string | null | undefined;
  }): Promise<RoomPage>;
  /** Every room that has a game. */
  rooms(): AsyncGenerator<Room, void>;
  /** Mints a key for one room. It cannot be shown again. */
  createKey(room: string, options: KeyOptions): Promise<RoomKey>;
  /** Revokes every key and link of the room, within a minute. */
  revokeKeys(room: string): Promise<void>;
  /** Has the room's stats and boards counted afresh. */
  recount(room: string): Promise<void>;
  /**
   * Deletes a player's games in one room, in as many requests as that needs. It waits a second for
   * their latest games to show, unless you have `waited` that second yourself.
   */
  forget(
    who: { player: string; room?: string | undefined; waited?: boolean | undefined },
    options?: LongWork,
  ): Promise<Progress>;
  /** Deletes the room's games, counts and keys, in as many requests as that needs. */
  deleteRoom(room: string, options?: LongWork): Promise<Progress>;
  /** Moves the room's games into another and revokes its keys, in as many requests as that needs. */
  moveRoom(room: string, to: string, options?: LongWork): Promise<Progress>;
  /** When a room was last moved. Reading the rooms one by one during a move can miss games. */
  lastMove(): Promise<LastMove>;
  /** Stores any number of games as `games()` gave them. It can be run again after an error. */
  importGames(
    games: Iterable<Game> | AsyncIterable<Game>,
    options?: LongWork<ImportResult>,
  ): Promise<ImportResult>;
}

async function toTheEnd(
  step: () => Promise<Progress>,
  { onProgress }: LongWork = {},
): Promise<Progress> {
  let total = { games: 0, done: false };
  while (total.done === false) {
    const { games, done } = await step();
    total = { games: total.games + games, done };
    onProgress?.(total);
  }
  return total;
}

export function roomCalls(send: Send): RoomCalls {
  const pathOf = (room: string): string => `/rooms/${segment('room', room)}`;
  const listRooms: RoomCalls['listRooms'] = (query) => send('/rooms', { query });

  return {
    listRooms,
    async *rooms() {
      let cursor: string | null = null;
      do {
        const page: RoomPage = await listRooms({ limit: 100, cursor });
        yield* page.rooms;
        cursor = page.nextCursor;
      } while (cursor);
    },
    createKey: async (room, { expiresAt = null, ...rest }) =>
      send(`${pathOf(room)}/keys`, {
        body: { ...rest, expiresAt: expiresAt === null ? null : asText(expiresAt) },
      }),
    revokeKeys: async (room) => send(`${pathOf(room)}/keys`, { method: 'DELETE' }),
    recount: async (room) => send(`${pathOf(room)}/recount`, { body: {} }),
    forget: (body, options) => toTheEnd(() => send('/forget', { body }), options),
    deleteRoom: (room, options) =>
      toTheEnd(() => send(pathOf(room), { method: 'DELETE' }), options),
    moveRoom: (room, to, options) =>
      toTheEnd(() => send(`${pathOf(room)}/move`, { body: { to } }), options),
    lastMove: () => send('/last-move'),

    async importGames(games, { onProgress } = {}) {
      let total: ImportResult = { imported: 0, present: 0 };
      const batch: Game[] = [];
      const sendBatch = async (): Promise<void> => {
        const { imported, present, expiring } = await send<ImportResult>('/imports', {
          body: { games: batch.splice(0) },
        });
        total = {
          imported: total.imported + imported,
          present: total.present + present,
          ...(expiring !== undefined && { expiring: (total.expiring ?? 0) + expiring }),
        };
        onProgress?.(total);
      };
      for await (const game of games) if (batch.push(game) === IMPORT_GAMES) await sendBatch();
      if (batch.length > 0) await sendBatch();
      return total;
    },
  };
}

/** Every room, the latest played first. */
export async function roomsByLatestPlay(client: RoomCalls): Promise<Room[]> {
  const rooms: Room[] = [];
  for await (const room of client.rooms()) rooms.push(room);
  return rooms.sort(byLatestPlay);
}
