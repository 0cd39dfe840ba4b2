import { connect } from '../../lib/sdk/connect.js';
import { structuredLine } from './log.js';
import type { Runtime } from './runtime.js';
import { cachedSecrets } from './secrets.js';

/** The deployed runtime, from the environment that the stack gives a function. */
export function lambdaRuntime(attemptMs = 2000): Runtime {
  const { TABLE_NAME, STAGE, ACCESS, PUBLIC_URL } = process.env;
  if (!TABLE_NAME || !STAGE) throw new Error('TABLE_NAME and STAGE must be set');
  const connection = connect({ tableName: TABLE_NAME, attemptMs });
  return {
    connection,
    access: ACCESS === 'public' ? 'public' : 'private',
    publicUrl: PUBLIC_URL,
    secret: cachedSecrets(connection.readSecret),
    // Lambda puts a prefix on console.log, which would hide the metrics from CloudWatch.
    log: (record) => process.stdout.write(`${structuredLine(record, STAGE)}\n`),
  };
}
