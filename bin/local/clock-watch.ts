// A checkpoint takes in only later games. When the clock is set back, new games can lie behind it.
import type { Connection } from '../../functions/shared/aws/connect.js';
import { SETTLING_MS } from '../../functions/shared/counting/fold.js';
import { Deadline } from '../../functions/shared/deadline.js';
import type { Handler } from '../../functions/shared/http/handler.js';
import { readItems, roomAfter } from '../../functions/shared/store/history.js';
import { beginEpoch } from '../../functions/shared/store/items/room.js';
import { Table } from '../../functions/shared/store/table.js';
import { timestamp } from '../../lib/model/periods.js';
import { DAY_MS } from '../../lib/model/time-zone.js';

/** Voids the checkpoints of each room that has a game from the future. False if that failed. */
export async function recountRoomsAhead(
  connection: Connection,
  signal?: AbortSignal,
): Promise<boolean> {
  const table = new Table(connection, new Deadline(DAY_MS));
  const from = timestamp();
  try {
    let room = await roomAfter(table, undefined);
    for (; room && !signal?.aborted; room = await roomAfter(table, room)) {
      const ahead = await readItems(table, { room, from, order: 'newest', limit: 1 });
      if (ahead.length > 0) await beginEpoch(table, room);
    }
    return true;
  } catch {
    // The store logs its own faults.
    return false;
  }
}

/** Wraps handlers, so that requests wait for those recounts when the clock has been set back. */
export function clockWatch(connection: Connection): (handler: Handler) => Handler {
  let latest = Date.now();
  let recounting: Promise<boolean> | undefined;
  return (handler) => async (event) => {
    const now = Date.now();
    // A smaller step stays within the last minute, which no checkpoint holds.
    if (now < latest - SETTLING_MS / 2) {
      recounting ??= recountRoomsAhead(connection);
      if (await recounting) latest = now;
      recounting = undefined;
    }
    latest = Math.max(latest, now);
    return handler(event);
  };
}
