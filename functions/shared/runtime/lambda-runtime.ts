import { readKeepDays } from '../../../lib/model/keep-days.js';
import { readZoneName, type TimeZone, UTC, ZONE_RULE } from '../../../lib/model/time-zone.js';
import { connect } from '../aws/connect.js';
import type { Access } from '../operations/access.js';
import { structuredLine } from './log.js';
import type { Runtime } from './runtime.js';
import { cachedSecrets } from './secrets.js';
import { ACCESS, STAGE } from './settings.js';
import { checked } from './text-rule.js';

/**
 * Loading Intl adds a fifth to a cold start. So the zone becomes the process's own, and Date gives
 * its offsets. Intl is loaded only to check a name that the construct could not check, which is one
 * that comes without an id.
 */
function adoptZone(typed: string, checkedId: string | undefined): TimeZone {
  if (typed === UTC.name) return UTC;
  const zone = checkedId ? { name: typed, id: checkedId } : readZoneName(typed);
  if (!zone) throw new Error(`TIME_ZONE must be ${ZONE_RULE}, not ${JSON.stringify(typed)}.`);
  process.env.TZ = zone.id;
  return {
    name: zone.name,
    offsetAt: (at) => -60_000 * Math.trunc(new Date(at).getTimezoneOffset()),
  };
}

/** Reads the environment that the stack gives a function. A wrong setting stops the function. */
export function lambdaRuntime(attemptMs = 2000): Runtime {
  const { env } = process;
  if (!env.TABLE_NAME) throw new Error('TABLE_NAME must be set');
  const stage = checked('STAGE', env.STAGE ?? '', STAGE);
  const connection = connect({ tableName: env.TABLE_NAME, attemptMs });
  return {
    connection,
    access: checked('ACCESS', env.ACCESS?.trim().toLowerCase() ?? 'private', ACCESS) as Access,
    timeZone: adoptZone(env.TIME_ZONE ?? UTC.name, env.TIME_ZONE_ID),
    keepDays: readKeepDays(env.KEEP_DAYS?.trim()),
    publicUrl: env.PUBLIC_URL,
    secret: cachedSecrets(connection.readSecret),
    // Lambda puts a prefix on console.log, which would hide the metrics from CloudWatch.
    log: (record) => process.stdout.write(`${structuredLine(record, stage)}\n`),
  };
}
