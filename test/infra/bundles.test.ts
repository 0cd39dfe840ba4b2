import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { beforeAll, expect, it, vi } from 'vitest';
import { createClient } from '../../lib/index.js';
import { deploy, expectLeastPrivilege } from '../support/deployment.js';
import { expectProblem } from '../support/http.js';
import { PLATFORM_SECRETS, PLATFORMS } from '../support/platforms.js';
import { KEY, WITH_KEY } from '../support/service.js';
import { storeGames } from '../support/stored-games.js';
import { synthesise } from '../support/synthesis.js';

const SECRETS = { ApiKey: KEY, ...PLATFORM_SECRETS };
let stack;
beforeAll(() => {
  stack = synthesise();
});

it('plays, lists and counts with the generated key, fetched once', async () => {
  const deployed = await deploy(stack, SECRETS);
  expectProblem(
    await deployed.post('/games', {}, { authorization: 'Bearer wrong' }),
    401,
    'unauthorized',
  );

  const client = createClient({ url: deployed.url, apiKey: KEY });
  const game = await client.play({ player: 'Ada' });
  expect(await client.getGame(game.id)).toEqual(game);
  expect((await client.listGames({ player: 'ada' })).games).toEqual([game]);
  await client.playVerified();
  expect((await client.stats()).games).toBe(2);
  expect(await client.forget({ player: 'Ada' })).toEqual({ games: 1, done: true });
  expect((await client.listRooms()).rooms).toMatchObject([{ room: 'lobby' }]);
  await client.play();
  await client.deleteRoom('lobby');
  expect(deployed.manager.requests).toHaveLength(1);
  expectLeastPrivilege(stack, deployed, 'api');
  for (const path of ['/', '/page.js', '/page.css', '/icon.svg', '/openapi.json']) {
    expect((await deployed.get(path)).text).toBe(
      readFileSync(`dist/bundles/api/static${path === '/' ? '/index.html' : path}`, 'utf8'),
    );
  }
});

it("logs an error's stack by its places in the source", async () => {
  const deployed = await deploy(stack, SECRETS);
  const [{ id }] = await storeGames(deployed, [{ outcome: 'draw' }]);
  expectProblem(await deployed.get(`/games/${id}`, WITH_KEY), 500, 'internal_error');
  const { output } = deployed.functions.api;
  await vi.waitUntil(() => output.stdout.endsWith('\n'), { timeout: 60_000 });
  const line = Number(
    /\(functions\/shared\/store\/items\/item.ts:(\d+)\)/.exec(JSON.parse(output.stdout).cause)[1],
  );
  expect(
    readFileSync('functions/shared/store/items/item.ts', 'utf8').split('\n')[line - 1],
  ).toContain('new Unreadable');
});

it('refuses rather than opens when the key cannot be had', async () => {
  const down = await deploy(stack, { ApiKey: 'down' });
  expectProblem(await down.post('/games', {}, WITH_KEY), 503, 'secret_unavailable');
  const unset = await deploy(stack, {});
  expectProblem(await unset.post('/games', {}, WITH_KEY), 401, 'unauthorized');
  for (const { say } of PLATFORMS) expectProblem(await say(unset, ''), 404, 'not_found');
  expect([...down.functions.api.proxy.requests, ...unset.functions.api.proxy.requests]).toEqual([]);
});

it('plays in public mode with one store call, and logs one line with its metrics', async () => {
  const { post, functions, manager } = await deploy(synthesise({ access: 'public' }), SECRETS);
  const { body: game, headers } = await post('/games?player=Ada');
  expect(functions.api.proxy.requests).toHaveLength(1);
  expect(manager.requests).toEqual([]);

  const { output } = functions.api;
  await vi.waitUntil(() => output.stdout.endsWith('\n'), { timeout: 60_000 });
  const games = { win: 'GamesWon', lose: 'GamesLost', undecided: 'GamesUndecided' }[game.outcome];
  const Metrics = [
    { Name: 'Errors', Unit: 'Count' },
    { Name: games, Unit: 'Count' },
    { Name: 'StoreLatency', Unit: 'Milliseconds' },
  ];
  expect(JSON.parse(output.stdout)).toEqual({
    level: 'info',
    requestId: headers['x-request-id'],
    method: 'POST',
    path: '/games',
    status: 201,
    durationMs: expect.any(Number),
    Stage: 'prod',
    Errors: 0,
    [games]: 1,
    StoreLatency: [expect.any(Number)],
    _aws: {
      Timestamp: expect.any(Number),
      CloudWatchMetrics: [{ Namespace: 'Passline', Dimensions: [['Stage']], Metrics }],
    },
  });
});

it('serves each chat platform', async () => {
  const deployed = await deploy(stack, SECRETS);
  const client = createClient({ url: deployed.url, apiKey: KEY });
  const { text, game } = await client.chat({ text: 'play', player: 'Ada' });
  expect(text).toContain((await client.getGame(game.id)).text);
  for (const { say, room } of PLATFORMS) {
    const { said } = await say(deployed, '');
    expect(said).toContain((await client.listGames({ room: room() })).games[0].text);
    expect((await say(deployed, 'stats')).said).toContain('1 game:');
    expect((await say(deployed, 'top all')).said).toContain('Ada');
  }
  expect((await client.chat({ text: 'forget me', player: 'Ada' })).data.games).toBe(1);
  await storeGames(deployed, [{ room: 'telegram:55', player: '55' }]);
  expect(
    (await client.chat({ text: 'forget me', player: '55', room: 'telegram:55' })).text,
  ).toContain('1 game deleted');
  expectLeastPrivilege(stack, deployed, 'chat');
  for (const secret of [...Object.values(SECRETS), 'telegram-secret']) {
    expect(JSON.stringify(deployed.functions.chat.output)).not.toContain(secret);
  }
});

it('serves MCP, from the only bundle that holds its SDK', async () => {
  const deployed = await deploy(stack, SECRETS);
  const client = new Client({ name: 'test', version: '1' });
  const requestInit = { headers: WITH_KEY };
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${deployed.url}/mcp`), { requestInit }),
  );
  const use = async (name, input = {}) =>
    (await client.callTool({ name, arguments: input })).structuredContent;
  const game = await use('play_game', { player: 'Ada' });
  expect((await use('list_games', { player: 'Ada' })).games).toEqual([game]);
  expect((await use('get_stats')).games).toBe(1);
  // Saving a count takes the role's other calls.
  await storeGames(deployed, [{ room: 'den', player: 'Ada' }]);
  expect((await use('get_stats', { room: 'den' })).games).toBe(1);
  await client.close();
  expectLeastPrivilege(stack, deployed, 'mcp');

  const holdsSdk = (name) =>
    readFileSync(join(stack.bundleOf(name), 'index.mjs'), 'utf8').includes('tools/call');
  expect(['api', 'chat', 'mcp'].filter(holdsSdk)).toEqual(['mcp']);
});

it('counts in the zone that it was synthesised with, in all three functions', async () => {
  const zoned = synthesise({ timeZone: 'Asia/Kolkata' });
  const deployed = await deploy(zoned, SECRETS);
  const client = createClient({ url: deployed.url, apiKey: KEY });
  const asked = { period: 'day', date: '2026-01-02' };
  const params = { name: 'get_leaderboard', arguments: asked };
  const call = { jsonrpc: '2.0', id: 1, method: 'tools/call', params };
  for (const board of [
    await client.leaderboard(asked),
    (await client.chat({ text: 'top day 2026-01-02', player: 'Ada' })).data,
    (await deployed.post('/mcp', call, WITH_KEY)).body.result.structuredContent,
  ])
    expect(board).toMatchObject({ timeZone: 'Asia/Kolkata', from: '2026-01-01T18:30:00.000Z' });
});

it('speaks the language that it was synthesised with, from a file that only that language loads', async () => {
  const deployed = await deploy(synthesise({ chatLanguage: 'PT-br' }), SECRETS);
  const client = createClient({ url: deployed.url, apiKey: KEY });
  expect((await client.settings()).chatLanguage).toBe('pt');
  expect((await PLATFORMS[0].say(deployed, 'help')).said).toContain('Jogar uma partida');
  const { text } = await client.chat({ text: 'help', player: 'Ada', language: 'ru' });
  expect(text).toContain('Сыграть один раз');
  expect(readFileSync(join(stack.bundleOf('chat'), 'index.mjs'), 'utf8')).not.toContain('partida');
});
