// Sets up the AWS SDK. The rest of this folder is there for speed: see docs/performance.md.
// If an SDK upgrade undoes any of that tuning, test/infra/tuning.test.ts fails.
import { AsyncLocalStorage } from 'node:async_hooks';
import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import { INDEX_LAG_MS } from '../../../lib/model/limits.js';
import { type Deadline, OutOfTime } from '../deadline.js';
import { getSecretValue } from './secrets-manager.js';
import type { SignedRequest, Transport } from './sockets.js';

export interface Connection {
  client: DynamoDBClient;
  tableName: string;
  /** How long the table's indexes may lack a write. */
  indexLagMs: number;
  /** Undefined for a secret that is empty or was never given a value. */
  readSecret(arn: string, signal: AbortSignal): Promise<string | undefined>;
}

interface Settings extends Pick<DynamoDBClientConfig, 'region' | 'credentials'> {
  tableName: string;
  url: URL;
  transport: Transport;
}

/** The SDK would look in ~/.aws for any of these left unset, and could misdirect a local store. */
const EVERY_SETTING: DynamoDBClientConfig = {
  accountIdEndpointMode: 'disabled',
  authSchemePreference: [],
  defaultsMode: 'standard',
  disableClockSkewCorrection: false,
  endpointDiscoveryEnabled: false,
  ignoreConfiguredEndpointUrls: true,
  retryMode: 'standard',
  useDualstackEndpoint: false,
  useFipsEndpoint: false,
};

/** SDK middleware that makes headers and logs which nothing here reads. */
const UNUSED_STEPS = ['getUserAgentMiddleware', 'loggerMiddleware', 'recursionDetectionMiddleware'];

/** Giving `send` an abort signal would turn `cacheMiddleware` off, so the signal travels here. */
const limits = new AsyncLocalStorage<{ deadline: Deadline; signal: AbortSignal }>();

/** Runs a call of the client, and ends it with its retries after `limitMs` or at the deadline. */
export function within<Out>(
  deadline: Deadline,
  limitMs: number,
  call: () => Promise<Out>,
): Promise<Out> {
  return deadline.run(limitMs, (signal) => limits.run({ deadline, signal }, call));
}

export function connect(settings: Settings): Connection {
  const { tableName, url, transport, ...identity } = settings;
  const client = new DynamoDBClient({
    ...EVERY_SETTING,
    ...identity,
    maxAttempts: Number(process.env.AWS_MAX_ATTEMPTS ?? 4),
    cacheMiddleware: true,
    endpointProvider: () => ({ url }),
    requestHandler: {
      async handle(request: SignedRequest) {
        const { deadline, signal } = limits.getStore() ?? {};
        // Lambda can freeze a pending retry and resume it minutes later, storing a game late.
        if (deadline?.timeLeft() === 0) throw new OutOfTime(true);
        return { response: await transport.send(request, signal) };
      },
      destroy: () => transport.destroy?.(),
    },
  });
  for (const name of UNUSED_STEPS) client.middlewareStack.remove(name);
  return {
    client,
    tableName,
    indexLagMs: INDEX_LAG_MS,
    readSecret: (arn, signal) => getSecretValue(client, transport, arn, signal),
  };
}
