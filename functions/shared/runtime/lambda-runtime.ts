import { type TimeZone, UTC, type ZoneName } from '../../../lib/model/time-zone.js';
import { connect } from '../aws/connect.js';
import { endpointOf } from '../aws/endpoint.js';
import { Sockets } from '../aws/sockets.js';
import { structuredLine } from './log.js';
import type { Runtime } from './runtime.js';
import { cachedSecrets } from './secrets.js';
import { readSettings, STAGE } from './settings.js';
import { checked } from './text-rule.js';

/** Intl would add a fifth to a cold start. So the zone becomes the process's own, and Date reads it. */
function adoptZone({ name, id }: ZoneName): TimeZone {
  if (name === UTC.name) return UTC;
  process.env.TZ = id;
  return { name, offsetAt: (at) => -60_000 * Math.trunc(new Date(at).getTimezoneOffset()) };
}

export function lambdaRuntime(attemptMs = 2000): Runtime {
  const { env } = process;
  if (!env.TABLE_NAME) throw new Error('TABLE_NAME must be set');
  const stage = checked('STAGE', env.STAGE ?? '', STAGE);
  const url = endpointOf('DYNAMODB');
  const transport = new Sockets(attemptMs, url);
  const connection = connect({ tableName: env.TABLE_NAME, url, transport });
  return {
    settings: readSettings(env, adoptZone),
    connection,
    secret: cachedSecrets(connection.readSecret),
    // Lambda puts a prefix on console.log, which would hide the metrics from CloudWatch.
    log: (record) => process.stdout.write(`${structuredLine(record, stage)}\n`),
  };
}
