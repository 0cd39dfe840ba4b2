// How the files in test/fixtures/release-1 were taken, so that a test can take the same again.
import { readFileSync } from 'node:fs';
import { startService, WITH_KEY } from '../support/service.js';
import { tableOf } from '../support/stored-games.js';

export const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

export async function serviceWithFormat1(options) {
  const service = await startService(options);
  for (const Item of fixture('format-1').items) await tableOf(service.connection).put({ Item });
  return service;
}

const HEADERS =
  /^(content-type|content-disposition|location|link|allow|idempotent-replayed|www-authenticate|cache-control|access-control-allow-origin)$/;

/** What a program can rely on in an answer: not a request's id, nor prose for people. */
export async function answerTo({ send }, { request, body, headers, withKey }) {
  const response = await send(...request.split(' '), body, {
    ...headers,
    ...(withKey && WITH_KEY),
  });
  const { requestId: _, detail: __, ...document } = response.body ?? {};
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
