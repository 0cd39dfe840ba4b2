import { DynamoDBClient, GetItemCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { mockClient } from 'aws-sdk-client-mock';
import { expect, it, onTestFinished, vi } from 'vitest';
import { structuredLine } from '../../../functions/shared/runtime/log.js';
import { storeGameOnce, toItem } from '../../../functions/shared/store/items/game.js';
import { expectProblem, standIn } from '../../support/http.js';
import { startService } from '../../support/service.js';
import { connectTo } from '../../support/store.js';
import { gameOf, tableOf } from '../../support/stored-games.js';

const named = (name) => Object.assign(new Error('arn:aws:dynamodb:internal-detail'), { name });

const ROUTES = [
  'POST /games',
  'POST /games?format=text',
  'POST /commitments',
  'POST /chat?text=play&player=Ada',
  'GET /games',
  `GET /games/${gameOf().id}`,
  'GET /stats',
  'GET /leaderboard',
];

async function withMockedStore() {
  const service = await startService();
  const store = mockClient(DynamoDBClient);
  onTestFinished(() => store.restore());
  return { ...service, store };
}

// The errors come over the wire, so that they have the shape that the SDK really gives them.
it.each([
  ['ProvisionedThroughputExceededException', 400, 503],
  ['ThrottlingException', 400, 503],
  ['RequestLimitExceeded', 400, 503],
  ['TransactionInProgressException', 400, 503],
  ['InternalServerError', 500, 503],
  ['SomethingNew', 502, 503],
  ['ValidationException', 400, 500],
  ['AccessDeniedException', 400, 500],
  ['ResourceNotFoundException', 400, 500],
  ['UnrecognizedClientException', 400, 500],
])('answers %s (%i) with a %i that shows no game and no internals', async (name, sent, status) => {
  const { send, log, runtime } = await startService();
  const store = await standIn(() => ({
    status: sent,
    body: { __type: name, message: 'internal-detail' },
  }));
  vi.stubEnv('AWS_MAX_ATTEMPTS', '1');
  runtime.connection = connectTo(store.url);

  for (const route of ROUTES) {
    const response = await send(...route.split(' '));
    expectProblem(response, status, status === 503 ? 'store_unavailable' : 'internal_error');
    expect(response.headers['retry-after']).toBe(status === 503 ? '1' : undefined);
    expect(JSON.stringify(response)).not.toMatch(/You (win|lose)|score|"location"|internal-detail/);
    expect(JSON.parse(structuredLine(log.at(-1), 'test'))).toMatchObject({
      cause: status === 503 ? name : expect.stringMatching(`^${name}: internal-detail\n +at `),
      Errors: 1,
    });
    expect(log.at(-1).outcomes).toEqual([]);
  }
});

const cancelled = (...codes) => ({
  __type: 'TransactionCanceledException',
  CancellationReasons: codes.map((Code) => ({ Code })),
});

it.each([
  ['a conflict', cancelled('TransactionConflict', 'None'), 200, 3],
  ['a throttle', cancelled('None', 'ThrottlingError'), 503, 1],
  ['a conflict and a throttle', cancelled('TransactionConflict', 'ThrottlingError'), 503, 1],
  ['a full table', cancelled('ProvisionedThroughputExceeded', 'None'), 503, 1],
  ['a bad item', cancelled('None', 'ValidationError'), 500, 1],
])('answers a transaction that twice meets %s', async (_, refusal, status, tries) => {
  const { post, runtime } = await startService();
  let sent = 0;
  const store = await standIn(({ body }) =>
    body.TransactItems && ++sent <= 2 ? { status: 400, body: refusal } : { body: {} },
  );
  runtime.connection = connectTo(store.url);
  const response = await post('/chat', { text: 'play', player: 'Ada' });
  expect([response.status, sent]).toEqual([status, tries]);
});

it('sends a plain write again that met a transaction, until its deadline', async () => {
  const conflict = { status: 400, body: { __type: 'TransactionConflictException' } };
  const once = await standIn(() => (once.requests.length > 1 ? { body: {} } : conflict));
  expect(await storeGameOnce(tableOf(connectTo(once.url)), gameOf())).toBe(true);
  const always = await standIn(() => conflict);
  await expect(storeGameOnce(tableOf(connectTo(always.url), 100), gameOf())).rejects.toMatchObject({
    code: 'store_unavailable',
  });
});

it('sends nothing once the deadline has passed, even if it passes while a call is signed', async () => {
  const { url, requests } = await standIn(() => ({ body: {} }));
  const connection = connectTo(url);
  const late = tableOf(connection, 0);
  const overtaken = tableOf(connection);
  const calls = [
    late.get('a'),
    late.query({}),
    ...[late, overtaken].map((table) => storeGameOnce(table, gameOf())),
  ];
  vi.spyOn(overtaken.deadline, 'timeLeft').mockReturnValue(0);
  for (const { reason } of await Promise.allSettled(calls))
    expect(reason.code).toBe('store_unavailable');

  await tableOf(connection).get('in time');
  expect(requests.map(({ body }) => body.Key.pk.S)).toEqual(['in time']);
});

it('does not show its own roll when the first game cannot be read back', async () => {
  const { store, post } = await withMockedStore();
  store.on(PutItemCommand).rejects(named('ConditionalCheckFailedException'));
  store.on(GetItemCommand).rejects(named('InternalServerError'));
  expectProblem(await post('/games', {}, { 'idempotency-key': 'k' }), 503, 'store_unavailable');
  expect(store.commandCalls(GetItemCommand)[0].args[0].input.ConsistentRead).toBe(true);
});

it('follows a query that DynamoDB cut short', async () => {
  const { store, get } = await withMockedStore();
  const games = [gameOf(), gameOf()];
  store
    .resolvesOnce({ Items: [toItem(games[0])], LastEvaluatedKey: {} })
    .resolvesOnce({ Items: [toItem(games[1])], LastEvaluatedKey: {} })
    .resolvesOnce({ Items: [] });
  expect((await get('/games?limit=2')).body).toEqual({ games, nextCursor: null });
});

it.each([
  ['format 2', { format: { N: '2' } }],
  ['a bad "outcome"', { outcome: { S: 'draw' } }],
  ['a bad "rolls"', { rolls: { S: '7+0' } }],
  ['a bad "score"', { score: { S: '7' } }],
])('refuses an item rather than misread it: %s', async (cause, change) => {
  const { store, get, log } = await withMockedStore();
  const game = gameOf();
  store.resolves({ Item: { ...toItem(game), ...change } });
  expectProblem(await get(`/games/${game.id}`), 500, 'internal_error', 'cannot be read');
  expect(JSON.parse(structuredLine(log[0], 'test')).cause).toContain(
    `"game#${game.id}" has ${cause}`,
  );
});
