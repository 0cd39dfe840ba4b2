import { ScanCommand } from '@aws-sdk/client-dynamodb';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { errorIn, importedGame } from '../../functions/shared/schemas/imported-game.js';
import { toGame } from '../../functions/shared/store/items/game.js';
import { isName } from '../../lib/model/names.js';
import { byTheRules } from '../support/dice.js';
import { eventOf } from '../support/event.js';
import { expectProblem } from '../support/http.js';
import * as platforms from '../support/platforms.js';
import { startService, WITH_KEY } from '../support/service.js';
import { gameOf, storeGames } from '../support/stored-games.js';

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string(),
  fc.constantFrom(
    '',
    'Ada',
    '1',
    'csv',
    'week',
    'read',
    'Bearer plrk_cmVhZCBkZW4gMCAw_00000000000000000000000000000000',
    'top',
    'slack:t1',
    '2026-12-25',
    '0000-01-01T00:00+23:00',
    '__proto__',
    '\ud800',
    'x'.repeat(3000),
  ),
);
const anyValue = fc.oneof(anyText, fc.jsonValue({ maxDepth: 2 }));
const fieldName = fc.constantFrom(
  ...'player player room displayName text messageId commitment clientSeed limit cursor since until format period date name can expiresAt games style x'.split(
    ' ',
  ),
);
const fieldsOf = (value) => fc.dictionary(fieldName, value, { maxKeys: 2 });
const anyForm = fieldsOf(anyText).map((fields) => String(new URLSearchParams(fields)));
const anyBody = fc.oneof(
  fc.constant(''),
  anyForm,
  fieldsOf(anyValue).map(JSON.stringify),
  fc.json(),
  fc.uint8Array(),
);
const anyHeaders = fc.dictionary(
  fc.constantFrom(
    ...'accept authorization content-type content-length idempotency-key origin mcp-method mcp-protocol-version x-slack-signature x-signature-ed25519'.split(
      ' ',
    ),
  ),
  fc.oneof(
    anyText,
    fc.constantFrom(
      'multipart/form-data; boundary=x',
      'text/plain; charset=nope',
      'text/csv;q=.',
      'application/json',
    ),
  ),
  { maxKeys: 2 },
);

/** The payload with one value, at any depth, replaced or removed. */
function damaged(payload) {
  const ways = Object.entries(payload).map(([key, value]) => {
    const inner =
      value && typeof value === 'object' && Object.keys(value).length ? [damaged(value)] : [];
    return fc
      .oneof(anyValue, fc.constant(undefined), ...inner, ...inner)
      .map((other) => Object.assign(structuredClone(payload), { [key]: other }));
  });
  return fc.oneof(...ways);
}

async function expectOnlyLawfulGames({ connection }) {
  const { Items } = await connection.client.send(
    new ScanCommand({ TableName: connection.tableName }),
  );
  const games = Items.filter(({ pk }) => pk.S.startsWith('game#')).map(toGame);
  expect(games.length).toBeGreaterThan(0);
  for (const game of games) {
    expect(game).toMatchObject(byTheRules(game.rolls));
    // Whatever is stored can be restored.
    expect([importedGame.parse(game), await errorIn(game)]).toEqual([game, undefined]);
    expect(game.room).toMatch(/^([a-z]+:)?[a-z0-9_-]{1,64}$/);
    expect([game.player, game.displayName].every((name) => name === null || isName(name))).toBe(
      true,
    );
  }
}

function expectNoFailure({ log }) {
  expect(log.at(-1).status).toBeLessThan(500);
  expect(log.at(-1).error?.cause).toBeUndefined();
}

it('never fails on any route, whatever the query, body and headers', async () => {
  const service = await startService();
  const routes = fc.constantFrom(
    ...[
      '/games',
      '/games',
      '/commitments',
      '/forget',
      '/imports',
      '/rooms/den/keys',
      '/rooms/%00/recount',
      '/chat',
      '/chat/slack',
      '/chat/discord',
      '/chat/telegram',
      '/mcp',
    ].map((path) => ['POST', path]),
    ...[
      '/',
      '/games',
      '/games',
      '/games/%00',
      '/games/{id}',
      '/stats',
      '/leaderboard',
      '/odds',
      '/players',
      '/rooms',
      '/health',
      '/openapi.json',
    ].map((path) => ['GET', path]),
    ['PATCH', '/games'],
    ['DELETE', '/rooms/__proto__'],
    ['DELETE', '/rooms/a%2Fb/keys'],
  );
  const statuses = new Set();
  const anyQuery = fc.oneof(fc.constant(''), anyForm, anyForm, anyText);
  await fc.assert(
    fc.asyncProperty(
      routes,
      anyQuery,
      anyBody,
      anyHeaders,
      async ([method, path], query, body, headers) => {
        const handler = service.handlers[path.split('/')[1]] ?? service.handlers.api;
        const answer = await handler(
          eventOf(method, `${path}?${query}`, body, { ...WITH_KEY, ...headers }),
        );
        expectNoFailure(service);
        statuses.add(answer.statusCode);
        for (const value of Object.values(answer.headers)) expect(value).toMatch(/^[ -~]*$/);
      },
    ),
    { numRuns: 4000 },
  );
  // Otherwise the inputs could all be dying at the first check.
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 401, 404, 405]));
  await expectOnlyLawfulGames(service);
});

it('refuses a cursor with any one character changed, and pages on with the true one', async () => {
  const service = await startService();
  const [older] = await storeGames(service, [{}, {}]);
  const { nextCursor } = await service.client.listGames({ limit: 1 });
  for (const [at, character] of [...nextCursor].entries()) {
    // Each of these leaves valid base64, so only the cursor's own check can refuse it.
    const other = character === 'M' ? 'N' : 'M';
    const cursor = nextCursor.slice(0, at) + other + nextCursor.slice(at + 1);
    expectProblem(await service.get(`/games?cursor=${cursor}`), 400, 'invalid_request', '"cursor"');
  }
  expect((await service.client.listGames({ cursor: nextCursor })).games).toEqual([older]);
});

it('normalises no long text, by any door', async () => {
  const service = await startService();
  const name = `a${'\u0301'.repeat(50_000)}${'\u0323'.repeat(50_000)}`;
  const normalize = vi.spyOn(String.prototype, 'normalize');
  const params = { name: 'play_game', arguments: { player: name } };
  const { text } = await toMcp(service, { jsonrpc: '2.0', id: 1, method: 'tools/call', params });
  expect(text).toContain('1 to 64 characters');
  for (const { say } of platforms.PLATFORMS) {
    expect((await say(service, 'play', { name })).said).toContain('🎲');
    expect((await say(service, name)).said).toContain('not a command');
  }
  expect(Math.max(...normalize.mock.contexts.map(({ length }) => length))).toBeLessThan(600);
});

const toMcp = ({ post }, message) =>
  post('/mcp', message, { accept: 'application/json, text/event-stream' });
const options = [
  { name: 'command', value: 'play' },
  { name: 'count', value: 2 },
];

it.each([
  [
    'a Slack command',
    platforms.slackCommand(),
    (service, fields) =>
      platforms.toSlack(
        service,
        Object.entries(fields).map(([name, value]) => [
          name,
          typeof value === 'string' ? value : JSON.stringify(value),
        ]),
      ),
  ],
  [
    'a Slack button',
    platforms.slackPress(),
    (service, press) => platforms.toSlack(service, { payload: JSON.stringify(press) }),
  ],
  [
    'a Discord command',
    platforms.discordCommand({ data: { name: 'craps', options } }),
    platforms.toDiscord,
  ],
  ['a Telegram update', platforms.telegramUpdate(), platforms.toTelegram],
  [
    'a message from any bot',
    { text: '', player: 'Ada', displayName: 'A', messageId: 1, room: 'den' },
    ({ post }, message) => post('/chat', message),
  ],
  [
    'an import',
    { games: [gameOf({ player: 'Ada' }), gameOf()] },
    ({ post }, body) => post('/imports', body, WITH_KEY),
  ],
  [
    'an MCP call',
    {
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name: 'play_game', arguments: { player: 'Ada', idempotencyKey: 'k' } },
    },
    toMcp,
  ],
])('never fails on %s that is genuine but damaged', async (_, payload, send) => {
  const service = await startService();
  await send(service, payload);
  await fc.assert(
    fc.asyncProperty(damaged(payload), async (changed) => {
      const { status } = await send(service, changed);
      expectNoFailure(service);
      if (send === platforms.toTelegram) expect(status).toBe(200);
    }),
    { numRuns: 250 },
  );
  await expectOnlyLawfulGames(service);
});
