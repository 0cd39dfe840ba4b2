import * as z from 'zod/mini';
import type { Item, Table } from '../table.js';
import { itemOf, readItem } from './item.js';

const storedCheckpoint = z.lazy(() =>
  z.object({
    /** The position of the last game that is counted. */
    through: z.string(),
    /** The count, as JSON. A checkpoint has one of the two. */
    stats: z.optional(z.string()),
    tallies: z.optional(z.string()),
    // The first release wrote none of the rest.
    epoch: z._default(z.string(), ''),
    /** The time up to which games were taken to be settled. */
    settledBefore: z.optional(z.string()),
    isSplit: z.optional(z.boolean()),
  }),
);
export type CheckpointItem = z.output<typeof storedCheckpoint>;

export async function loadCheckpoint(
  table: Table,
  key: string,
): Promise<CheckpointItem | undefined> {
  const item = await table.get(key);
  return item && readItem(storedCheckpoint, item);
}

export const checkpointItem: (key: string, fields: CheckpointItem) => Item = itemOf;

/** False when the item has been deleted, or moved on from `through`, since it was read. */
export function replaceCheckpoint(table: Table, item: Item, through: string): Promise<boolean> {
  return table.put({
    Item: item,
    ConditionExpression: '#through = :through',
    ExpressionAttributeNames: { '#through': 'through' },
    ExpressionAttributeValues: { ':through': { S: through } },
  });
}
