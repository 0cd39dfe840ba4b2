// How the files in test/fixtures/release-* were taken, so that a test can take the same again.
// A new release gets a new folder. Only the latest keeps all that its manual shows. The earlier ones
// keep what they stored, the answers that show it to be whole, and their resources.
import { readFileSync } from 'node:fs';
import { stopClock } from '../support/clock.js';
import { startService, WITH_KEY } from '../support/service.js';
import { tableOf } from '../support/stored-games.js';

export const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

/**
 * The table that each release left: the commits 022d5d9, 01dda1e, 86f2853, 17ba014 and 8bbfa72. The
 * second and the fifth have a split board, for which the size limit of a board item was lowered. The
 * third has a time zone, and has been through a move and an expiry. The fourth has `lastMove`, and the
 * games of `play 10`. The fifth has allowances, and the markers of a player who used the day's ten and
 * was then forgotten.
 */
const TABLES = {
  'release-1': 'format-1',
  'release-2': 'release-2/items',
  'release-3': 'release-3/items',
  'release-4': 'release-4/items',
  'release-5': 'release-5/items',
};
export const RELEASES = Object.keys(TABLES);

export async function serviceAsLeftBy(release, options) {
  const { items, storedAt, settings } = fixture(TABLES[release]);
  if (storedAt) stopClock(storedAt);
  const service = await startService({ ...settings, ...options });
  for (const Item of items) await tableOf(service.connection).put({ Item });
  return service;
}

const HEADERS =
  /^(content-type|content-disposition|location|link|allow|idempotent-replayed|www-authenticate|cache-control|access-control-allow-origin)$/;

/** What a program can rely on in an answer: nothing that is random, nor prose for people. */
export async function answerTo({ send }, { request, body, headers, withKey, varying = [] }) {
  const response = await send(...request.split(' '), body, {
    ...headers,
    ...(withKey && WITH_KEY),
  });
  const { requestId: _, detail: __, ...document } = response.body ?? {};
  for (const name of varying) document[name] = typeof document[name];
  return {
    status: response.status,
    headers: Object.fromEntries(
      Object.entries(response.headers).filter(([name]) => HEADERS.test(name)),
    ),
    body: response.body ? document : response.text,
  };
}

/** The properties whose change makes CloudFormation replace a resource, or gives a new key. */
const IDENTITY = {
  'DynamoDB::Table':
    'TableName KeySchema AttributeDefinitions LocalSecondaryIndexes GlobalSecondaryIndexes',
  'ApiGatewayV2::Api': 'ProtocolType',
  'ApiGatewayV2::Stage': 'ApiId StageName',
  'ApiGatewayV2::Route': 'ApiId RouteKey',
  'SecretsManager::Secret': 'Name GenerateSecretString SecretString',
};

export function identitiesIn({ resources }) {
  const identities = Object.entries(IDENTITY).flatMap(([type, names]) =>
    resources(type).map((resource) => [
      resource.id,
      { type, ...Object.fromEntries(names.split(' ').map((name) => [name, resource[name]])) },
    ]),
  );
  return JSON.parse(JSON.stringify(Object.fromEntries(identities)));
}
