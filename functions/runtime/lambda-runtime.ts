import { connect } from '../../lib/store/connection.js';
import { endpointOf } from './aws-endpoint.js';
import { structuredLine } from './log.js';
import type { Runtime } from './runtime.js';
import { cachedSecrets } from './secrets.js';
import { getSecretValue } from './secrets-manager.js';

/** The deployed runtime, from the environment that the stack gives a function. */
export function lambdaRuntime(attemptMs = 2000): Runtime {
  const { TABLE_NAME, STAGE, ACCESS, PUBLIC_URL } = process.env;
  if (!TABLE_NAME || !STAGE) throw new Error('TABLE_NAME and STAGE must be set');
  const url = endpointOf('DYNAMODB');
  const connection = connect({ tableName: TABLE_NAME, url, attemptMs });
  // The store's handshake then runs beside the first request's read of its secret.
  if (url.protocol === 'https:') connection.sockets.tls.openAhead(url);
  return {
    connection,
    access: ACCESS === 'public' ? 'public' : 'private',
    publicUrl: PUBLIC_URL,
    secret: cachedSecrets((arn, signal) => getSecretValue(connection, arn, signal)),
    // Lambda puts a prefix on console.log, which would hide the metrics from CloudWatch.
    log: (record) => process.stdout.write(`${structuredLine(record, STAGE)}\n`),
  };
}
