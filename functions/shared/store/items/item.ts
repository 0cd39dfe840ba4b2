import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import type * as z from 'zod/mini';
import { EXPIRY, PARTITION_KEY } from '../definition.js';
import { Unreadable } from '../errors.js';
import type { Item, Table } from '../table.js';

export const FORMAT = 1;

/** An attribute that is undefined is left out. */
export function itemOf(key: string, attributes: object): Item {
  const all = { [PARTITION_KEY]: key, format: FORMAT, ...attributes };
  return marshall(all, { removeUndefinedValues: true });
}

export const expiringIn = (ms: number): object => ({
  [EXPIRY]: Math.ceil((Date.now() + ms) / 1000),
});

export const unreadable = (key: string, flaw: string): Unreadable =>
  new Unreadable([`The item ${JSON.stringify(key)} has ${flaw}.`]);

/** Refuses an item that is damaged or from a later release, rather than misread it. */
export function readItem<Fields>(schema: z.ZodMiniType<Fields>, item: Item): Fields {
  const attributes = unmarshall(item, { wrapNumbers: Number });
  const { [PARTITION_KEY]: key, format } = attributes;
  if (format !== FORMAT) throw unreadable(key, `format ${format}, unknown to this release`);
  const { data, error } = schema.safeParse(attributes);
  if (error) throw unreadable(key, `a bad "${error.issues[0]?.path[0]?.toString()}"`);
  return data;
}

export async function loadItem<Fields>(
  table: Table,
  schema: z.ZodMiniType<Fields>,
  key: string,
): Promise<Fields | undefined> {
  const item = await table.get(key);
  return item && readItem(schema, item);
}
