import { onTestFinished } from 'vitest';
import { startGateway } from '../../bin/local/gateway.js';
import { localHandlers } from '../../bin/local/handlers.js';
import { CHAT_BUDGET_MS, chatRoutes } from '../../functions/chat/routes.js';
import { createHandler } from '../../functions/shared/http/handler.js';
import { createClient } from '../../lib/index.js';
import { timeZoneNamed } from '../../lib/model/time-zone.js';
import { startFaultyProxy } from './faulty-proxy.js';
import { requester } from './http.js';
import { PLATFORM_SECRETS } from './platforms.js';
import { connectTo, startStore } from './store.js';

export const KEY = 'the-test-key';
export const WITH_KEY = { authorization: `Bearer ${KEY}` };

/** The real handlers, gateway and store on loopback, for the length of one test. */
export async function startService({
  access = 'public',
  secrets = { 'api-key': KEY, ...PLATFORM_SECRETS },
  faulty = false,
  timeZone = 'UTC',
  keepDays = null,
  chatLanguage = 'en',
  staticFolder = 'dist/bundles/api/static',
} = {}) {
  const store = await startStore();
  const proxy = faulty ? await startFaultyProxy(store.endpoint) : undefined;
  const log = [];
  const sentToSlack = [];
  const runtime = {
    connection: proxy ? connectTo(proxy.url, 2000, store.connection.tableName) : store.connection,
    settings: { access, timeZone: timeZoneNamed(timeZone), keepDays, chatLanguage },
    isLocal: true,
    secret: async (name) => secrets[name],
    log: (record) => log.push(record),
  };
  const slack = { send: async (url, message) => void sentToSlack.push({ url, message }) };
  const handlers = {
    ...localHandlers(runtime, staticFolder),
    chat: createHandler(
      chatRoutes((...reply) => slack.send(...reply)),
      runtime,
      // Only a test of faults meets the real deadline, so that a slow machine fails no other.
      faulty ? CHAT_BUDGET_MS : 60_000,
    ),
  };
  const gateway = await startGateway(handlers);
  onTestFinished(() => gateway.close().then(store.close));

  const client = createClient({ url: gateway.url, apiKey: KEY, retries: 0 });
  return {
    ...requester(gateway.url),
    url: gateway.url,
    client,
    games: (query) => collect(client.games(query)),
    connection: store.connection,
    storeUrl: store.endpoint,
    runtime,
    handlers,
    proxy,
    log,
    slack,
    sentToSlack,
  };
}

export async function collect(iterable) {
  const all = [];
  for await (const one of iterable) all.push(one);
  return all;
}

export const atOnce = (count, act) =>
  Promise.all(Array.from({ length: count }, (_, index) => act(index)));
