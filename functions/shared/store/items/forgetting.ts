// The answer to a "forget me", kept so that a repeat of that message deletes no later game.
import * as z from 'zod/mini';
import { DAY_MS } from '../../../../lib/model/time-zone.js';
import type { Progress } from '../../../../lib/model/types.js';
import { forgettingKey } from '../keys.js';
import type { Table } from '../table.js';
import { expiringIn, itemOf, loadItem } from './item.js';

/** Telegram delivers a message again for a day, and a bot's own queue may take longer. */
const KEPT_MS = 7 * DAY_MS;

const storedForgetting = z.lazy(() => z.object({ games: z.number(), done: z.boolean() }));

export async function loadForgetting(table: Table, id: string): Promise<Progress | undefined> {
  return loadItem(table, storedForgetting, forgettingKey(id));
}

export async function saveForgetting(table: Table, id: string, answer: Progress): Promise<void> {
  await table.put({ Item: itemOf(forgettingKey(id), { ...answer, ...expiringIn(KEPT_MS) }) });
}
