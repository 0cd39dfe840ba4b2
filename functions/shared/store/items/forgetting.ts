// What remains of a "forget me" that is done, so that its repeat deletes no later game.
import * as z from 'zod/mini';
import { forgettingKey } from '../keys.js';
import type { Table } from '../table.js';
import { itemOf, readItem } from './item.js';

const storedForgetting = z.lazy(() => z.object({ games: z.number() }));

/** How many games the message deleted, or undefined if it has not been carried out. */
export async function loadForgetting(table: Table, id: string): Promise<number | undefined> {
  const item = await table.get(forgettingKey(id));
  return item && readItem(storedForgetting, item).games;
}

export async function saveForgetting(table: Table, id: string, games: number): Promise<void> {
  await table.put({ Item: itemOf(forgettingKey(id), { games }) });
}
