// What DynamoDB's TTL does on AWS, and dynalite does not.
import { setTimeout as pause } from 'node:timers/promises';
import type { Connection } from '../../functions/shared/aws/connect.js';
import { Deadline } from '../../functions/shared/deadline.js';
import { causeOf } from '../../functions/shared/runtime/log.js';
import { EXPIRY, PARTITION_KEY } from '../../functions/shared/store/definition.js';
import { type Item, Table } from '../../functions/shared/store/table.js';
import { ServiceError } from '../../lib/model/service-error.js';
import { DAY_MS } from '../../lib/model/time-zone.js';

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

/** Deletes the items that have expired, now and then daily, until `signal` aborts. */
export async function applyTimeToLive(connection: Connection, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await deleteExpired(new Table(connection, new Deadline(DAY_MS)), signal).catch((error) => {
      // The store logs its own faults, and the next round finds what this one leaves.
      if (error.code !== 'store_unavailable') console.error(causeOf(ServiceError.from(error)));
    });
    await pause(DAY_MS, undefined, { signal }).catch(() => {});
  }
}
