// What DynamoDB does by itself on AWS, and dynalite does not: its TTL, and clearing deleted data.
import { setTimeout as pause } from 'node:timers/promises';
import { Deadline } from '../../functions/shared/deadline.js';
import { causeOf } from '../../functions/shared/runtime/log.js';
import { EXPIRY, PARTITION_KEY } from '../../functions/shared/store/definition.js';
import { type Item, Table } from '../../functions/shared/store/table.js';
import { ServiceError } from '../../lib/model/service-error.js';
import { DAY_MS } from '../../lib/model/time-zone.js';
import type { EmbeddedStore } from './embedded-store.js';

/** Few enough that a request never waits long behind a page. */
const PAGE = 200;

async function deleteExpired(table: Table, signal: AbortSignal): Promise<void> {
  const isExpired = `${EXPIRY} < :now`;
  const ExpressionAttributeValues = { ':now': { N: String(Date.now() / 1000) } };
  let ExclusiveStartKey: Item | undefined;
  do {
    const page = await table.scan({
      FilterExpression: isExpired,
      ExpressionAttributeValues,
      Limit: PAGE,
      ExclusiveStartKey,
    });
    // An import may have put a game in a marker's place meanwhile.
    const condition = { ConditionExpression: isExpired, ExpressionAttributeValues };
    await Promise.all(
      (page.Items ?? []).map((item) => table.delete(item[PARTITION_KEY]?.S as string, condition)),
    );
    ExclusiveStartKey = page.LastEvaluatedKey;
  } while (ExclusiveStartKey && !signal.aborted);
}

function tell(error: ServiceError): void {
  // The store logs its own faults, and the next round finds what this one leaves.
  if (error.code !== 'store_unavailable') console.error(causeOf(ServiceError.from(error)));
}

/** Sweeps now and then daily, until `signal` aborts. The store has just been compacted by its start. */
export async function sweepDaily(store: EmbeddedStore, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await deleteExpired(new Table(store.connection, new Deadline(DAY_MS)), signal).catch(tell);
    await pause(DAY_MS, undefined, { signal }).catch(() => {});
    if (!signal.aborted) await store.compact().catch(tell);
  }
}
