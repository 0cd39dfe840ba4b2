import { describe, expect, it } from 'vitest';
import { writeCursor } from '../../../functions/shared/store/cursor.js';
import { expectProblem } from '../../support/http.js';
import { startService, WITH_KEY } from '../../support/service.js';
import { LOSS, storeGames } from '../../support/stored-games.js';

const ids = (games) => games.map(({ id }) => id);

it('lists one room, newest first, 20 at a time', async () => {
  const service = await startService();
  const stored = await storeGames(service, [...Array(21).fill({}), { room: 'lobby2' }]);
  const { body } = await service.get('/games');
  expect(body.games).toEqual(stored.slice(1, 21).reverse());
  expect((await service.get(`/games?cursor=${body.nextCursor}`)).body).toEqual({
    games: [stored[0]],
    nextCursor: null,
  });
});

it.each([
  ['Ada', ' aDA '],
  ['Zoë', 'ZOE\u0308'],
  ['Straße', 'STRASSE'],
  ['Οδυσσεύς', 'ΟΔΥΣΣΕΎΣ'],
  ['İpek', 'ipek'],
  ['Ａｄａ', 'ada'],
])('finds the games of %s under %s', async (typed, asked) => {
  const service = await startService();
  const others = [{ player: `${typed}2` }, { player: typed, room: 'den' }, { player: 'Zoe' }, {}];
  const [own] = await storeGames(service, [{ player: typed }, ...others]);
  expect(await service.games({ player: asked })).toEqual([own]);
});

describe('paging', () => {
  it('has no gap, repeat or empty last page, while games arrive and times tie', async () => {
    const service = await startService();
    const stored = await storeGames(
      service,
      Array(12).fill({ playedAt: '2025-01-01T00:00:00.000Z' }),
    );
    const pages = [];
    for (let path = '/games?limit=4'; path; ) {
      const { body, headers } = await service.get(path);
      pages.push(ids(body.games));
      await service.post('/games');
      path = /^<(.+)>; rel="next"$/.exec(headers.link ?? '')?.[1];
      expect(Boolean(path)).toBe(body.nextCursor !== null);
    }
    expect(pages.map(({ length }) => length)).toEqual([4, 4, 4]);
    expect(pages.flat()).toEqual(ids(stored).sort().reverse());
  });

  it('keeps the filters and the format in the Link', async () => {
    const service = await startService();
    const [first] = await storeGames(service, [
      { player: '李 &>', totals: LOSS },
      {},
      { player: '李 &>' },
    ]);
    const query = new URLSearchParams({ player: '李 &>', since: '2024-01-01', limit: '1' });
    const { headers } = await service.get(`/games?${query}`, { accept: 'text/plain' });
    expect((await service.get(/<(.+)>/.exec(headers.link)[1])).text).toBe(`${first.text}\n`);
  });

  it('refuses a cursor that is damaged or from another list', async () => {
    const service = await startService();
    await storeGames(service, [{}, {}]);
    const cursor = (await service.get('/games?limit=1')).body.nextCursor;
    const outside = writeCursor('2020', { room: 'lobby', since: '2025-01-01T00:00:00.000Z' });
    for (const query of [
      'nonsense',
      cursor.slice(0, -1),
      `${cursor}A`,
      `N${cursor.slice(1)}`,
      `${cursor}&room=den`,
      `${cursor}&player=Ada`,
      `${cursor}&since=2020-01-01`,
      `${cursor}&until=2030-01-01`,
      `${outside}&since=2025-01-01`,
    ]) {
      expectProblem(
        await service.get(`/games?cursor=${query}`),
        400,
        'invalid_request',
        '"cursor"',
      );
    }
  });
});

it('takes since as inclusive and until as exclusive', async () => {
  const service = await startService();
  const times = [
    '2025-03-01T23:59:59.999Z',
    '2025-03-02T00:00:00.000Z',
    '2025-03-03T00:00:00.000Z',
  ];
  const stored = await storeGames(
    service,
    times.map((playedAt) => ({ playedAt })),
  );
  const listed = async (query) => (await service.get(`/games?${query}`)).body.games;
  expect(await listed('since=2025-03-02&until=2025-03-03')).toEqual([stored[1]]);
  expect(await listed('until=2025-03-02T02:00+02:00')).toEqual([stored[0]]);
  expect(await listed('since=2025-03-02&until=2025-03-02')).toEqual([]);
});

it.each([
  ...['0', '-10', '1.5', 'undefined', '101', '%20', '1e1', '0x10'].map((limit) => `limit=${limit}`),
  'since=2025-02-30',
  'until=01/02/2025',
  'since=2025-03-02&until=2025-03-01',
  'format=xml',
  'page=2',
  'page=',
])('names the wrong parameter in ?%s', async (query) => {
  const { get } = await startService();
  expectProblem(await get(`/games?${query}`), 400, 'invalid_request', `"${query.split('=')[0]}"`);
});

it("takes a form's empty fields as left out in a read, and in nothing that changes a room", async () => {
  const service = await startService();
  const { get, send } = service;
  await storeGames(service, [{ player: 'Ada' }, { player: 'Bob' }]);
  for (const [blank, plain] of [
    ['/games?room=&player=&since=&until=&cursor=&limit=&format=', '/games'],
    ['/games?player=&player=Ada', '/games?player=Ada'],
    ['/stats?room=&player=', '/stats'],
    ['/leaderboard?period=&date=&since=&until=&limit=', '/leaderboard'],
  ])
    expect((await get(blank)).body).toEqual((await get(plain)).body);
  for (const [request, field] of [
    ['POST /forget?player=Ada&room=', 'room'],
    ['POST /rooms/lobby/move?to=', 'to'],
    ['POST /rooms/lobby/keys?can=read&expiresAt=', 'expiresAt'],
  ])
    expectProblem(
      await send(...request.split(' '), undefined, WITH_KEY),
      400,
      'invalid_request',
      field,
    );
});

it('gives CSV that a spreadsheet reads as text, in any script', async () => {
  const service = await startService();
  const [first, second] = await storeGames(service, [
    { player: '=1+1', displayName: '李, "Lee"', totals: LOSS },
    { player: '700000000000000001', displayName: '@home' },
  ]);
  const { text, headers } = await service.get('/games', { accept: 'text/csv' });
  expect(headers['content-type']).toBe('text/csv; charset=utf-8');
  expect(text.split('\r\n')).toEqual([
    '\ufeffid,playedAt,room,player,displayName,outcome,goal,score',
    `${second.id},${second.playedAt},lobby,'700000000000000001,'@home,win,,7${' 0'.repeat(19)}`,
    `${first.id},${first.playedAt},lobby,'=1+1,"李, ""Lee""",lose,6,6 7${' 0'.repeat(18)}`,
    '',
  ]);
});
