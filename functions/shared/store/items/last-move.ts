// The one item that says when games last began to move, in any room.
import * as z from 'zod/mini';
import { LAST_MOVE_KEY } from '../keys.js';
import type { Table } from '../table.js';
import { itemOf, loadItem } from './item.js';

const storedMove = z.lazy(() => z.object({ movedAt: z.number() }));

/** In milliseconds since 1970. Undefined if no room was ever moved. */
export async function loadLastMove(table: Table): Promise<number | undefined> {
  return (await loadItem(table, storedMove, LAST_MOVE_KEY))?.movedAt;
}

export async function markMoving(table: Table): Promise<void> {
  // The read refuses an item of a newer format, which the put would replace.
  await loadLastMove(table);
  await table.put({ Item: itemOf(LAST_MOVE_KEY, { movedAt: Date.now() }) });
}
