// The ids of a player's games of one day, up to the limit. `play N` plays no id that is not here.
import * as z from 'zod/mini';
import { DAY_MS } from '../../../../lib/model/time-zone.js';
import { EXPIRY, PARTITION_KEY } from '../definition.js';
import type { Table } from '../table.js';
import { itemOf, readItem } from './item.js';

/** Its own day, and the day for which Telegram may deliver a message again. */
const KEPT_MS = 2 * DAY_MS;

const storedAllowance = z.lazy(() => z.object({ ids: z.array(z.string()) }));

export async function loadAllowance(table: Table, key: string): Promise<string[]> {
  const item = await table.get(key);
  return item ? readItem(storedAllowance, item).ids : [];
}

/** False if the item no longer holds just the ids of `before`. They only ever grow in number. */
export function saveAllowance(
  table: Table,
  key: string,
  before: string[],
  ids: string[],
): Promise<boolean> {
  return table.put({
    Item: itemOf(key, { ids, [EXPIRY]: Math.ceil((Date.now() + KEPT_MS) / 1000) }),
    ConditionExpression: `attribute_not_exists(${PARTITION_KEY}) OR size(ids) = :before`,
    ExpressionAttributeValues: { ':before': { N: String(before.length) } },
  });
}
