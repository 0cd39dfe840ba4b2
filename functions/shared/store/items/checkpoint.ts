import * as z from 'zod/mini';
import type { Item, Table } from '../table.js';

export const storedCheckpoint = z.lazy(() =>
  z.object({
    through: z.string(),
    /** The count, as JSON: `stats` for a record, or `tallies` for a board. */
    stats: z.optional(z.string()),
    tallies: z.optional(z.string()),
    // The fields below are missing from items that the first release wrote.
    epoch: z._default(z.string(), ''),
    isSplit: z.optional(z.boolean()),
  }),
);

/** Overwrites a checkpoint. False if it has been deleted, or its `through` has changed. */
export function replaceCheckpoint(table: Table, item: Item, through: string): Promise<boolean> {
  return table.put({
    Item: item,
    ConditionExpression: '#through = :through',
    ExpressionAttributeNames: { '#through': 'through' },
    ExpressionAttributeValues: { ':through': { S: through } },
  });
}
