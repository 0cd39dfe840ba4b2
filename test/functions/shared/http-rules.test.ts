import { describe, expect, it } from 'vitest';
import { expectProblem } from '../../support/http.js';
import { KEY, startService, WITH_KEY } from '../../support/service.js';
import { gameOf, storeGames } from '../../support/stored-games.js';

it('answers an unknown route or game with a 404 that the log can be searched for', async () => {
  const { get, log } = await startService();
  for (const path of [
    '/nope',
    '/games/nope',
    `/games/g${'0'.repeat(24)}`,
    '/games/%zz',
    '/chat/irc',
  ]) {
    const response = await get(path);
    expectProblem(response, 404, 'not_found');
    expect(response.body.requestId).toBe(log.at(-1).requestId);
    expect(response.headers['x-request-id']).toBe(log.at(-1).requestId);
  }
  expect(log).toHaveLength(5);
});

it.each([
  ['PUT', '/games', 'GET, HEAD, POST, OPTIONS'],
  ['DELETE', '/games/g1', 'GET, HEAD, OPTIONS'],
  ['GET', '/commitments', 'POST, OPTIONS'],
  ['GET', '/chat/slack', 'POST, OPTIONS'],
  ['GET', '/mcp', 'POST, OPTIONS'],
])('answers %s %s with a 405 and Allow', async (method, path, allow) => {
  const response = await (await startService()).send(method, path);
  expectProblem(response, 405, 'method_not_allowed');
  expect(response.headers.allow).toBe(allow);
});

it('never plays on GET or HEAD', async () => {
  const { send, games } = await startService();
  expect(await send('HEAD', '/games')).toMatchObject({ status: 200, text: '' });
  expect((await send('GET', '/games?player=Ada')).status).toBe(200);
  expect(await games()).toEqual([]);
});

it.each([
  ['/games', 16 * 1024, 201],
  ['/chat', 16 * 1024, 400],
  ['/chat/telegram', 1024 * 1024, 401],
])('takes a body on %s up to %i bytes', async (path, limit, status) => {
  const { post } = await startService();
  expect((await post(path, '{}'.padEnd(limit))).status).toBe(status);
  expectProblem(await post(path, '{}'.padEnd(limit + 1)), 413, 'body_too_large');
});

it('puts CORS headers on errors, and answers preflights without the key', async () => {
  const { get, send } = await startService({ access: 'private' });
  expect((await get('/games')).headers).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-expose-headers': expect.stringContaining(
      'Location, Link, Retry-After, Idempotent-Replayed',
    ),
  });
  expect(await send('OPTIONS', '/games')).toMatchObject({
    status: 204,
    headers: {
      'access-control-allow-headers': expect.stringMatching(/Authorization.*Idempotency-Key/),
    },
  });
});

describe('a private service', () => {
  it.each([
    'POST /games',
    'GET /games',
    'GET /games/g1',
    'GET /stats',
    'GET /leaderboard',
    'GET /odds',
    'POST /commitments',
    'POST /chat',
    'POST /mcp',
  ])('needs the key for %s', async (route) => {
    const { send } = await startService({ access: 'private' });
    const ask = (authorization) =>
      send(...route.split(' '), undefined, authorization && { authorization });
    for (const wrong of [undefined, 'Bearer', 'Bearer wrong', `Bearer ${KEY}x`, KEY]) {
      const response = await ask(wrong);
      expectProblem(response, 401, 'unauthorized', 'Bearer KEY');
      expect(response.headers['www-authenticate']).toBe('Bearer');
    }
    expect((await ask(`bearer  ${KEY}`)).status).not.toBe(401);
  });

  it('matches nothing with a key that is not set', async () => {
    const { get } = await startService({ access: 'private', secrets: {} });
    for (const authorization of ['Bearer ', 'Bearer undefined']) {
      expect((await get('/games', { authorization })).status).toBe(401);
    }
  });
});

describe("a chat platform's room, on a public service", () => {
  it('is read only with the key', async () => {
    const service = await startService();
    const [game] = await storeGames(service, [{ room: 'slack:t1', player: 'U1' }]);
    for (const path of ['/games', '/stats', '/leaderboard']) {
      expectProblem(await service.get(`${path}?room=Slack:T1`), 401, 'unauthorized');
      expect((await service.get(`${path}?room=Slack:T1`, WITH_KEY)).status).toBe(200);
    }
    for (const text of ['history', 'stats', 'top all']) {
      const message = { text, player: 'U1', room: 'slack:t1' };
      expectProblem(await service.post('/chat', message), 401, 'unauthorized');
      expect((await service.post('/chat', message, WITH_KEY)).body.text).toContain('U1');
    }
    expectProblem(await service.get(`/games/${game.id}`), 404, 'not_found');
    expect((await service.get(`/games/${game.id}`, WITH_KEY)).body).toEqual(game);
  });

  it('is not written even with the key', async () => {
    const { post } = await startService();
    const seat = { room: 'discord:1', player: '7' };
    expectProblem(await post('/games', seat, WITH_KEY), 403, 'forbidden');
    expectProblem(await post('/chat', { ...seat, text: 'play' }, WITH_KEY), 403, 'forbidden');
  });
});

it.each(
  [
    ['GET /games?limit=0&colour=red', [['limit'], ['colour']]],
    ['GET /games?since=2026-01-02&until=2026-01-01', [['since']]],
    ['GET /games?cursor=x', [['cursor']]],
    ['GET /leaderboard?since=2026-01-01', [['until']]],
    ['POST /games?player=a&player=b', [['player']]],
    ['POST /imports', [['games', 1, 'room']], { games: [gameOf(), gameOf({ room: 'a b' })] }],
    ['POST /imports', [['games', 1]], { games: [gameOf(), gameOf({ outcome: 'lose' })] }],
  ].map(([request, paths, body]) => ({ request, paths, body })),
)('tells a program which fields of $request are wrong', async ({ request, paths, body }) => {
  const answer = await (await startService()).send(...request.split(' '), body, WITH_KEY);
  expect(answer.body.errors).toEqual(paths.map((path) => ({ path, detail: expect.any(String) })));
});
