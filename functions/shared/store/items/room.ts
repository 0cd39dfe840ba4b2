// The item with a room's secret and counting state. It is made on first need, not by a play.
import { marshall } from '@aws-sdk/util-dynamodb';
import * as z from 'zod/mini';
import { randomHex } from '../../../../lib/game/hex.js';
import { digest, roomItemKey } from '../keys.js';
import type { Table } from '../table.js';
import { FORMAT, loadItem, readItem } from './item.js';

const storedRoom = z.lazy(() =>
  z.object({
    /** Signs the room's keys. */
    secret: z.optional(z.string()),
    /** A random id. Checkpoints that were saved under another one are ignored. */
    epoch: z.optional(z.string()),
    /** When the epoch began, in milliseconds since 1970. */
    changedAt: z.optional(z.number()),
    /** A digest of each room whose move into this one has begun, and is not done. */
    movesIn: z.optional(z.set(z.string())),
    /** When an erasure (forget, delete, move or expiry) last began to change the room's games. */
    erasedAt: z.optional(z.number()),
    /** The `erasedAt` after which the expiry job last saved the room's counts. */
    countedAfter: z.optional(z.number()),
  }),
);
export type RoomItem = z.output<typeof storedRoom>;

export async function loadRoom(table: Table, room: string): Promise<RoomItem> {
  return (await loadItem(table, storedRoom, roomItemKey(room))) ?? {};
}

/** An item that is in another format is left as it is, and the error names it. */
async function change(
  table: Table,
  room: string,
  UpdateExpression: string,
  values: object = {},
  condition = 'attribute_not_exists(#format) OR #format = :format',
): Promise<RoomItem> {
  const item = await table.update(roomItemKey(room), {
    UpdateExpression,
    ConditionExpression: condition,
    ExpressionAttributeNames: { '#format': 'format' },
    ExpressionAttributeValues: marshall({ ':format': FORMAT, ...values }),
    ReturnValues: 'ALL_NEW',
  });
  return item ? readItem(storedRoom, item) : loadRoom(table, room);
}

const set = (table: Table, room: string, assignments: string, values: object): Promise<RoomItem> =>
  change(table, room, `SET #format = :format, ${assignments}`, values);

export async function ensureSecret(table: Table, room: string): Promise<string> {
  const values = { ':secret': randomHex(32) };
  return (await set(table, room, 'secret = if_not_exists(secret, :secret)', values))
    .secret as string;
}

export async function removeSecret(table: Table, room: string): Promise<void> {
  // The condition also keeps this from making an item for a room that has none.
  await change(table, room, 'REMOVE secret', {}, '#format = :format');
}

const NEW_EPOCH = 'epoch = :epoch, changedAt = :now';
const newEpoch = (): object => ({ ':epoch': randomHex(8), ':now': Date.now() });

/** Voids every checkpoint of the room at once, as they would miss games that are added to its past. */
export async function beginEpoch(table: Table, room: string): Promise<void> {
  await set(table, room, NEW_EPOCH, newEpoch());
}

const moveFrom = (room: string): object => ({ ':from': new Set([digest(room)]) });

export async function beginMove(table: Table, from: string, to: string): Promise<void> {
  await set(table, to, `${NEW_EPOCH} ADD movesIn :from`, { ...newEpoch(), ...moveFrom(from) });
}

export async function endMove(table: Table, from: string, to: string): Promise<void> {
  await change(table, to, 'DELETE movesIn :from', moveFrom(from));
}

export async function markErasing(table: Table, room: string): Promise<void> {
  await set(table, room, 'erasedAt = :now', { ':now': Date.now() });
}

export async function markCounted(table: Table, room: string, erasedAt: number): Promise<void> {
  await set(table, room, 'countedAfter = :erasedAt', { ':erasedAt': erasedAt });
}
