// The client's methods for administering rooms: keys, erasing, moving and importing.
import { IMPORT_GAMES } from '../model/limits.js';
import type { KeyRight } from '../model/room-key.js';
import type { Game, ImportResult, Progress, RoomKey } from '../model/types.js';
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

type Forgotten = { player: string; room?: string | undefined; waited?: boolean | undefined };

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

export function roomCalls(send: Send) {
  const pathOf = (room: string): string => `/rooms/${segment('room', room)}`;

  return {
    /** Mints a key for one room. It cannot be shown again. */
    createKey: async (room: string, { expiresAt = null, ...rest }: KeyOptions): Promise<RoomKey> =>
      send(`${pathOf(room)}/keys`, {
        body: { ...rest, expiresAt: expiresAt === null ? null : asText(expiresAt) },
      }),
    /** Revokes every key and link of the room, within a minute. */
    revokeKeys: async (room: string): Promise<void> =>
      send(`${pathOf(room)}/keys`, { method: 'DELETE' }),
    /** Has the room's stats and boards counted afresh. */
    recount: async (room: string): Promise<void> => send(`${pathOf(room)}/recount`, { body: {} }),
    /**
     * Deletes a player's games in one room, in as many requests as that needs. It waits a second for
     * their latest games to show, unless you have `waited` that second yourself.
     */
    forget: (who: Forgotten, options?: LongWork): Promise<Progress> =>
      toTheEnd(() => send('/forget', { body: who }), options),
    /** Deletes the room's games, counts and keys, in as many requests as that needs. */
    deleteRoom: (room: string, options?: LongWork): Promise<Progress> =>
      toTheEnd(() => send(pathOf(room), { method: 'DELETE' }), options),
    /** Moves the room's games into another and revokes its keys, in as many requests as that needs. */
    moveRoom: (room: string, to: string, options?: LongWork): Promise<Progress> =>
      toTheEnd(() => send(`${pathOf(room)}/move`, { body: { to } }), options),
    /** Stores any number of games as `games()` gave them. It can be run again after an error. */
    async importGames(
      games: Iterable<Game> | AsyncIterable<Game>,
      { onProgress }: LongWork<ImportResult> = {},
    ): Promise<ImportResult> {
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
