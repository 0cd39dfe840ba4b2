import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import { type Deadline, OutOfTime } from './deadline.js';
import { type SignedRequest, Sockets } from './sockets.js';

/** What outlives a request: the client with its sockets, and the table that it is used on. */
export interface Connection {
  client: DynamoDBClient;
  sockets: Sockets;
  tableName: string;
  /** What ends each call that is under way, by the call's input. */
  limits: WeakMap<object, { deadline: Deadline; abortSignal: AbortSignal }>;
}

/** These steps cost a tenth of a game's CPU, and make headers and logs that nothing here reads. */
export const UNUSED_MIDDLEWARE = [
  'getUserAgentMiddleware',
  'loggerMiddleware',
  'recursionDetectionMiddleware',
];

interface Settings extends Pick<DynamoDBClientConfig, 'region' | 'credentials'> {
  tableName: string;
  url: URL;
  attemptMs: number;
}

/**
 * The SDK searches profile files for any setting that it is not given. That slows a cold start,
 * and would let a developer's AWS profile redirect the local service.
 */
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

export function connect({ tableName, url, attemptMs, ...identity }: Settings): Connection {
  const sockets = new Sockets(attemptMs);
  const client = new DynamoDBClient({
    ...EVERY_SETTING,
    ...identity,
    maxAttempts: Number(process.env.AWS_MAX_ATTEMPTS ?? 4),
    endpointProvider: () => ({ url }),
    requestHandler: sockets as unknown as DynamoDBClientConfig['requestHandler'],
    cacheMiddleware: true,
  });
  for (const name of UNUSED_MIDDLEWARE) client.middlewareStack.remove(name);

  // Otherwise each call builds a signer of its own, from a copy of all the settings.
  const signer = client.config.signer();
  client.config.signer = () => signer;

  // Lambda freezes whatever is pending when a request ends, so a retry could store a game minutes
  // late. Giving `send` an abort signal would prevent that, but it turns the middleware cache off.
  // So the last step of each attempt hands the signal to the sockets itself.
  const limits: Connection['limits'] = new WeakMap();
  client.middlewareStack.add(
    () =>
      async ({ input, request }) => {
        const { deadline, abortSignal } = limits.get(input) ?? {};
        if (deadline?.timeLeft() === 0) throw new OutOfTime(true);
        return sockets.handle(request as SignedRequest, { abortSignal });
      },
    { step: 'deserialize', priority: 'low' },
  );
  return { client, sockets, tableName, limits };
}
