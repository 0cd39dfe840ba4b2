// The ids of a player's games of one day, up to the limit. `play N` plays no id that is not here.
import * as z from 'zod/mini';
import { DAILY_LIMIT } from '../../../../lib/model/periods.js';
import { DAY_MS } from '../../../../lib/model/time-zone.js';
import { EXPIRY, PARTITION_KEY } from '../definition.js';
import type { Table } from '../table.js';
import { itemOf, readItem } from './item.js';

/** Longer than any day, as a change of the clocks makes one of 25 hours. */
const KEPT_MS = 2 * DAY_MS;

const storedAllowance = z.lazy(() => z.object({ ids: z.array(z.string()) }));

export async function loadAllowance(table: Table, key: string): Promise<string[]> {
  const item = await table.get(key);
  return item ? readItem(storedAllowance, item).ids : [];
}

/**
 * Adds the ids that the day has `played`, and then as many of a message's `ids` as fit. It is a
 * repeat, and changes nothing, if some of the message's were there already.
 */
export async function claim(
  table: Table,
  key: string,
  played: string[],
  ids: string[] = [],
): Promise<{ allowed: string[]; isRepeat: boolean }> {
  // Most days have one claim, so the first try takes the item to be missing.
  for (let before: string[] = []; ; before = await loadAllowance(table, key)) {
    const isRepeat = ids.some((id) => before.includes(id));
    if (isRepeat || before.length >= DAILY_LIMIT) return { allowed: before, isRepeat };
    const allowed = [...new Set([...before, ...played, ...ids])].slice(0, DAILY_LIMIT);
    const isSaved = await table.put({
      Item: itemOf(key, { ids: allowed, [EXPIRY]: Math.ceil((Date.now() + KEPT_MS) / 1000) }),
      // The list only grows, so its length tells whether it has changed.
      ConditionExpression: `attribute_not_exists(${PARTITION_KEY}) OR size(ids) = :before`,
      ExpressionAttributeValues: { ':before': { N: String(before.length) } },
    });
    if (isSaved) return { allowed, isRepeat };
  }
}
