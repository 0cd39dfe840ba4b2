// A player's day in a room's chat: which of the ten games are used, and whether it is closed.
import * as z from 'zod/mini';
import { DAY_MS } from '../../../../lib/model/time-zone.js';
import { PARTITION_KEY } from '../definition.js';
import type { Put, Table } from '../table.js';
import { expiringIn, itemOf, loadItem } from './item.js';

/** Longer than any day, as a change of the clocks makes one of 25 hours. */
const KEPT_MS = 2 * DAY_MS;

const storedAllowance = z.lazy(() =>
  z.object({
    ids: z.array(z.string()),
    /** Set once forgetting has deleted any game of the player. */
    isClosed: z.optional(z.boolean()),
  }),
);
export type Allowance = z.output<typeof storedAllowance>;

export async function loadAllowance(table: Table, key: string): Promise<Allowance> {
  return (await loadItem(table, storedAllowance, key)) ?? { ids: [] };
}

/** Replaces the allowance unless it was closed since it was `read`, or a play has added to it. */
export function allowancePut(key: string, read: Allowance, next: Allowance): Put {
  return {
    Item: itemOf(key, { ...next, ...expiringIn(KEPT_MS) }),
    ConditionExpression: `attribute_not_exists(${PARTITION_KEY}) OR (size(ids) = :read AND attribute_not_exists(isClosed))`,
    ExpressionAttributeValues: { ':read': { N: String(read.ids.length) } },
  };
}

export async function closeAllowance(table: Table, key: string): Promise<void> {
  const read = await loadAllowance(table, key);
  if (read.isClosed) return;
  const isSaved = await table.put(allowancePut(key, read, { ...read, isClosed: true }));
  if (!isSaved) await closeAllowance(table, key);
}
