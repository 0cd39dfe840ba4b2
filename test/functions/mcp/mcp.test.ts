import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { expectProblem } from '../../support/http.js';
import { startService, WITH_KEY } from '../../support/service.js';
import { storeGames } from '../../support/stored-games.js';

const ACCEPT = { accept: 'application/json, text/event-stream' };

describe.each([
  ['legacy', {}, '2025-11-25'],
  ['modern', { versionNegotiation: { mode: 'auto' } }, '2026-07-28'],
])('the official client, %s', (_, options, version) => {
  async function connect({ url }, headers = {}) {
    const client = new Client({ name: 'test', version: '1' }, options);
    await client.connect(
      new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit: { headers } }),
    );
    onTestFinished(() => client.close());
    return { client, use: (name, input) => client.callTool({ name, arguments: input }) };
  }

  it('finds seven tools, with schemas and true annotations', async () => {
    const { client } = await connect(await startService());
    expect(client.getNegotiatedProtocolVersion()).toBe(version);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).join(' ')).toBe(
      'play_game get_game list_games get_stats get_leaderboard get_odds find_players',
    );
    for (const { name, annotations, outputSchema } of tools) {
      const reads = name !== 'play_game';
      expect(outputSchema.type).toBe('object');
      expect(annotations).toEqual({
        readOnlyHint: reads,
        idempotentHint: reads,
        destructiveHint: false,
        openWorldHint: false,
      });
    }
    expect(tools[2].inputSchema.properties.limit).toMatchObject({ type: 'integer', maximum: 100 });
  });

  it('is told what ids, rooms and boards are', async () => {
    const { client } = await connect(await startService());
    expect(client.getInstructions()).toMatch(/find_players.*"room".*this week/s);
  });

  it('takes an empty optional field as left out', async () => {
    const { use } = await connect(await startService());
    const blanks = { displayName: '', room: '', idempotencyKey: '' };
    const { structuredContent: game } = await use('play_game', { player: 'Ada', ...blanks });
    expect(game).toMatchObject({ room: 'lobby', player: 'Ada', displayName: null });
    const listed = await use('list_games', { cursor: '', since: '', limit: '' });
    expect(listed.structuredContent.games).toEqual([game]);
    const board = await use('get_leaderboard', { period: '', limit: 3 });
    expect(board.structuredContent.period).toBe('week');
    expect((await use('list_games', { colour: '' })).isError).toBe(true);
  });

  it('is given the id when it asks for a name', async () => {
    const service = await startService();
    const { client, use } = await connect(service);
    await client.listTools();
    await storeGames(service, [
      { player: '102', displayName: 'Boris Petrov' },
      { player: 'sam', displayName: 'Kit' },
      { player: '103', displayName: 'Sam' },
    ]);
    const note =
      'No player has the id "boris", but "Boris Petrov" has the id "102". Ask again with an id.';
    for (const tool of ['get_stats', 'list_games', 'get_leaderboard']) {
      const { structuredContent, content } = await use(tool, { player: 'boris' });
      expect([structuredContent.note, JSON.parse(content[0].text).note]).toEqual([note, note]);
      expect((await use(tool, { player: 'Bor' })).structuredContent.note).toBe(
        'No player has the id "Bor". Which of these is meant, if any? "Boris Petrov" has the id "102".',
      );
      for (const player of ['102', 'Sam', 'Nobody'])
        expect((await use(tool, { player })).structuredContent).not.toHaveProperty('note');
    }
  });

  it('gets what HTTP gives, and plays once for a key', async () => {
    const service = await startService({ access: 'private' });
    const { client, use } = await connect(service, WITH_KEY);
    await client.listTools();
    const result = async (name, input) => {
      const { content, structuredContent } = await use(name, input);
      expect(JSON.parse(content[0].text)).toEqual(structuredContent);
      return structuredContent;
    };
    const scope = { player: ' Ada', room: 'Den' };
    const game = await result('play_game', { ...scope, idempotencyKey: 'k' });
    expect(await result('play_game', { ...scope, idempotencyKey: 'k' })).toEqual(game);
    expect(await result('get_game', { id: game.id })).toEqual(
      await service.client.getGame(game.id),
    );
    expect(
      await result('list_games', { ...scope, limit: 5, cursor: null, since: '2020-01-01' }),
    ).toEqual({
      games: [game],
      nextCursor: null,
    });
    expect(await result('get_stats', scope)).toEqual(await service.client.stats(scope));
    expect(await result('get_leaderboard', { room: 'den' })).toEqual(
      await service.client.leaderboard({ room: 'den' }),
    );
    const period = { ...scope, period: 'day', date: game.playedAt };
    expect(await result('get_leaderboard', period)).toEqual(
      await service.client.leaderboard(period),
    );
    expect((await result('find_players', { room: 'den', name: 'AD' })).players).toMatchObject([
      { player: 'Ada' },
    ]);
    expect(await result('get_odds')).toEqual(await service.client.odds());
    expect(await result('play_game')).toMatchObject({ room: 'lobby', player: null });
  });

  it('takes null as left out in every tool, and still refuses an unknown argument', async () => {
    const { client, use } = await connect(await startService());
    for (const { name, inputSchema } of (await client.listTools()).tools) {
      const nulls = Object.fromEntries(
        Object.keys(inputSchema.properties ?? {}).map((field) => [field, null]),
      );
      expect((await use(name, nulls)).isError ?? false, name).toBe(name === 'get_game');
      expect((await use(name, { ...nulls, nickname: null })).content[0].text).toContain('nickname');
    }
  });

  it('is kept out of a private service without the key', async () => {
    const service = await startService({ access: 'private' });
    await expect(connect(service)).rejects.toThrow();
    expect(service.log[0].status).toBe(401);
  });

  it("gets errors that name their cause, and no platform's room", async () => {
    const service = await startService();
    const room = 'slack:t1';
    const [{ id }] = await storeGames(service, [{ room }]);
    const { use } = await connect(service);
    for (const [cause, name, input] of [
      ['limit', 'list_games', { limit: 0 }],
      ['nickname', 'play_game', { nickname: 'Ada' }],
      ['forbidden', 'play_game', { room }],
      ['not_found', 'get_game', { id }],
      ['unauthorized', 'list_games', { room }],
      ['unauthorized', 'get_stats', { room }],
      ['unauthorized', 'get_leaderboard', { room }],
    ]) {
      expect(await use(name, input)).toMatchObject({
        isError: true,
        content: [{ text: expect.stringContaining(cause) }],
      });
    }
  });
});

it('checks Origin', async () => {
  const { post, url } = await startService();
  const from = (origin) =>
    post('/mcp', { jsonrpc: '2.0', id: 0, method: 'ping' }, { ...ACCEPT, origin });
  for (const origin of ['https://other.example', 'http://localhost.other.example', 'null']) {
    expectProblem(await from(origin), 403, 'forbidden', 'Origin');
  }
  expect((await from(url)).status).toBe(200);
});

it('ends a subscription instead of holding it open', async () => {
  const { post } = await startService();
  const method = 'subscriptions/listen';
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const notifications = { toolsListChanged: true, resourceSubscriptions: ['game://1'] };
  const { status, text } = await post(
    '/mcp',
    { jsonrpc: '2.0', id: 1, method, params: { _meta, notifications } },
    { ...ACCEPT, 'mcp-protocol-version': '2026-07-28', 'mcp-method': method },
  );
  expect(status).toBe(200);
  expect(text).toContain('"notifications":{}');
});

const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };
const JSON_TYPE = { 'content-type': 'application/json' };

it.each([
  ['*/*', 'application/json'],
  ['application/json', 'application/json'],
  ['application/json, text/event-stream;q=0', 'application/json'],
  [ACCEPT.accept, 'text/event-stream'],
])('answers Accept: %s in %s', async (accept, type) => {
  const { headers, text } = await (await startService()).post('/mcp', PING, { accept });
  expect(headers['content-type']).toBe(type);
  expect(JSON.parse(text.replace('event: message\ndata: ', ''))).toEqual({
    jsonrpc: '2.0',
    id: 1,
    result: {},
  });
});

it('answers every request of a batch, even one that the batch cancels', async () => {
  const { post } = await startService();
  const cancel = { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } };
  const stats = { ...PING, method: 'tools/call', params: { name: 'get_stats', arguments: null } };
  const send = (batch) => post('/mcp', JSON.stringify(batch), { ...ACCEPT, ...JSON_TYPE });
  expect((await send([stats, cancel, 5, [PING], { ...PING, id: 0 }])).body).toMatchObject([
    { id: 1, result: { structuredContent: { games: 0 } } },
    { error: { code: -32600 } },
    { error: { code: -32600 } },
    { id: 0, result: {} },
  ]);
  expect((await send(Array(10).fill(PING))).body).toHaveLength(10);
  expect(await send([cancel])).toMatchObject({ status: 202, text: '' });
});

it.each([
  ['an empty batch', '[]', -32600],
  ['a long batch', JSON.stringify(Array(11).fill(PING)), -32600],
  [
    'a batch of a later revision',
    JSON.stringify([PING]),
    -32600,
    { 'mcp-protocol-version': '2025-06-18' },
  ],
  ['broken JSON', '{', -32700],
  ['no message', '{}', -32600],
])('refuses %s with an error that has no id', async (_, body, code, headers) => {
  const response = await (await startService()).post('/mcp', body, { ...JSON_TYPE, ...headers });
  expect([response.status, response.body]).toEqual([
    400,
    { jsonrpc: '2.0', error: expect.objectContaining({ code }) },
  ]);
});

it.each([null, { cursor: null }, { _meta: null }, { _meta: { progressToken: null } }])(
  'takes null as left out in the params %j',
  async (params) => {
    const { post } = await startService();
    const { body } = await post('/mcp', { ...PING, method: 'tools/list', params });
    expect(body.result.tools).toHaveLength(7);
  },
);

it('refuses a deeply nested message, alone or in a batch', async () => {
  const { post } = await startService();
  const nest = '['.repeat(50_000) + ']'.repeat(50_000);
  const deep = `{"jsonrpc":"2.0","id":7,"method":"ping","params":{"nest":${nest}}}`;
  const refusal = { id: 7, error: { code: -32600 } };
  expect(await post('/mcp', deep, JSON_TYPE)).toMatchObject({ status: 400, body: refusal });
  expect((await post('/mcp', `[${deep},${JSON.stringify(PING)}]`, JSON_TYPE)).body).toMatchObject([
    refusal,
    { id: 1, result: {} },
  ]);
});

it.each([[PING], [[PING]]])('refuses %j as text/plain', async (sent) => {
  const { post } = await startService();
  const headers = { 'content-type': 'text/plain' };
  expect((await post('/mcp', JSON.stringify(sent), headers)).status).toBe(415);
});
