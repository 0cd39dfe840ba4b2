import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, it } from 'vitest';
import { apiRoutes } from '../../../functions/api/routes.js';
import { openApiDocument } from '../../../infra/build/openapi/document.js';
import { staticFolderFromSource } from '../../support/page.js';
import { startService, WITH_KEY } from '../../support/service.js';

const staticFolder = staticFolderFromSource();

const document = JSON.parse(JSON.stringify(openApiDocument()));
const ajv = new Ajv2020({ strict: false, formats: { 'date-time': /^\d{4}-\d\d-\d\dT[\d:.]+Z$/ } });
const fits = (schema, value) => ajv.validate({ ...schema, components: document.components }, value);

it('serves a valid OpenAPI 3.1 document', async () => {
  const { body } = await (await startService({ staticFolder })).get('/openapi.json');
  const validator = new Validator();
  expect(body).toEqual(document);
  expect(await validator.validate(body)).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

it('describes every route of the API', () => {
  const described = Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const served = apiRoutes('')
    .filter(({ right }) => right !== 'open')
    .map(({ method, path }) => `${method} ${path}`);
  expect(described.sort()).toEqual(
    [...served, 'GET /health', 'GET /settings', 'POST /chat'].sort(),
  );
});

it('carries the rules that requests are validated by', () => {
  const { get, post } = document.paths['/games'];
  expect(get.parameters.find(({ name }) => name === 'limit').schema).toEqual({
    type: 'integer',
    minimum: 1,
    maximum: 100,
  });
  const { schema } = post.requestBody.content['application/json'];
  const bodies = [{}, { player: 'Ada', room: null }, { name: 'Ada' }, { player: 'x'.repeat(65) }];
  expect(bodies.map((body) => fits(schema, body))).toEqual([true, true, false, false]);
});

it('is true of real answers', async () => {
  const { send, client } = await startService({ staticFolder });
  const game = await client.playVerified({ player: 'Ada' });
  for (const [status, method, url, body, headers] of [
    [201, 'POST', '/games'],
    [201, 'POST', '/games', { player: 'Bob', displayName: 'B' }],
    [403, 'POST', '/games', { room: 'slack:t1' }],
    [413, 'POST', '/games', ' '.repeat(20_000)],
    [422, 'POST', '/games', { commitment: 'c', clientSeed: 's' }],
    [200, 'GET', '/games?limit=1'],
    [200, 'GET', '/games'],
    [400, 'GET', '/games?limit=0'],
    [200, 'GET', `/games/${game.id}`],
    [404, 'GET', '/games/none'],
    [200, 'GET', '/stats'],
    [200, 'GET', '/stats?room=empty'],
    [401, 'GET', '/stats?room=slack:t1'],
    [200, 'GET', '/leaderboard'],
    [200, 'GET', '/leaderboard?period=all&player=Ada'],
    [200, 'GET', '/players'],
    [200, 'GET', '/odds'],
    [200, 'POST', '/chat', { text: 'top', player: 7 }],
    [200, 'GET', '/rooms', undefined, WITH_KEY],
    [201, 'POST', '/rooms/den/keys', { can: 'read' }, WITH_KEY],
    [200, 'POST', '/imports', { games: [game] }, WITH_KEY],
    [200, 'POST', '/forget', { player: 'Bob' }, WITH_KEY],
    [200, 'DELETE', '/rooms/den', undefined, WITH_KEY],
    [201, 'POST', '/commitments'],
    [200, 'POST', '/chat', { text: '', player: 'Ada' }],
    [200, 'POST', '/chat', { text: 'help', player: 'Ada' }],
    [200, 'GET', '/health'],
  ]) {
    const response = await send(method, url, body, headers);
    expect(response.status).toBe(status);
    const path = url
      .split('?')[0]
      .replace(/^\/games\/.+/, '/games/{id}')
      .replace('/den', '/{room}');
    const { content } = document.paths[path][method.toLowerCase()].responses[status];
    const { schema } = content[response.headers['content-type'].split(';')[0]];
    expect(fits(schema, response.body ?? response.text), `${url}: ${ajv.errorsText()}`).toBe(true);
  }
  expect(fits(document.components.schemas.Game, { ...game, score: [7] })).toBe(false);
});
