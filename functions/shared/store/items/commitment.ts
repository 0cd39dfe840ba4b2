import * as z from 'zod/mini';
import { EXPIRY } from '../definition.js';
import { commitmentKey } from '../keys.js';
import type { Table } from '../table.js';
import { itemOf, loadItem } from './item.js';

export const COMMITMENT_SECONDS = 3600;

const storedCommitment = z.lazy(() => z.object({ seed: z.string(), [EXPIRY]: z.number() }));

export async function storeSeed(table: Table, id: string, seed: string): Promise<Date> {
  const expiry = Math.floor(Date.now() / 1000) + COMMITMENT_SECONDS;
  await table.put({ Item: itemOf(commitmentKey(id), { seed, [EXPIRY]: expiry }) });
  return new Date(1000 * expiry);
}

/** The commitment's seed, unless it has expired: the table's TTL may take days to remove it. */
export async function loadSeed(table: Table, id: string): Promise<string | undefined> {
  const stored = await loadItem(table, storedCommitment, commitmentKey(id));
  return stored && Date.now() < 1000 * stored[EXPIRY] ? stored.seed : undefined;
}
