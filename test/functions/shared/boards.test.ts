import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY, MINUTE, stopClock } from '../../support/clock.js';
import { expectProblem } from '../../support/http.js';
import { startService } from '../../support/service.js';
import { gameOf, LOSS, plainBoard, storeGames, WIN } from '../../support/stored-games.js';
import { isWrite, watchStore } from '../../support/table.js';

it.each([
  ['day', '2026-12-31T23:59:59.999Z', '2026-12-31', '2027-01-01'],
  ['day', '2027-01-01T00:30+01:00', '2026-12-31', '2027-01-01'],
  ['week', '2027-01-03 23:59', '2026-12-28', '2027-01-04'],
  ['WEEK', '2027-01-04', '2027-01-04', '2027-01-11'],
  ['month', '2024-02-29', '2024-02-01', '2024-03-01'],
  ['month', '2026-12-31', '2026-12-01', '2027-01-01'],
  ['week', '9999-12-31', '9999-12-27', '+010000-01-03'],
  ['week', '0000-01-01', '-000001-12-27', '0000-01-03'],
])(
  'takes the %s of %s to be from %s until %s, and writes nothing for it',
  async (period, date, from, until) => {
    const service = await startService();
    const calls = watchStore(service);
    expect(await service.client.leaderboard({ period, date })).toEqual({
      period: period.toLowerCase(),
      timeZone: 'UTC',
      moreTied: 0,
      from: `${from}T00:00:00.000Z`,
      until: `${until}T00:00:00.000Z`,
      dailyLimit: 10,
      players: [],
      playerCount: 0,
      gamesCounted: 0,
      standing: null,
    });
    await Promise.all([service.client.stats(), service.client.findPlayers()]);
    expect(calls.filter(isWrite)).toEqual([]);
  },
);

it.each([{ limit: 3 }, { player: 'Ada' }, { date: '2026-12-16' }])(
  "gives the week's board for %o",
  async (query) => {
    stopClock();
    const { client } = await startService();
    await client.play({ player: 'Ada' });
    expect(await client.leaderboard(query)).toEqual(
      await client.leaderboard({ ...query, period: 'week' }),
    );
  },
);

it.each(['period=year', 'date=soon&period=day'])('names what is wrong in ?%s', async (query) => {
  const { get } = await startService();
  expectProblem(
    await get(`/leaderboard?${query}`),
    400,
    'invalid_request',
    `"${query.split('=')[0]}"`,
  );
});

it('counts ten games a day, shares ranks, and finds a player below the ten', async () => {
  const service = await startService();
  await storeGames(service, [
    ...Array(10).fill({ player: 'Fast', totals: LOSS }),
    ...Array(15).fill({ player: 'Fast' }),
    ...[...'AABCDEFGHIJ'].map((player) => ({ player })),
    { player: 'J', totals: LOSS },
  ]);
  const board = await service.client.leaderboard({ period: 'all', player: 'FAST' });
  expect(board.players.map(({ rank }) => rank)).toEqual([1, 2, 2, 2, 2, 2, 2, 2, 2, 10]);
  expect(board).toMatchObject({
    from: null,
    playerCount: 11,
    gamesCounted: 22,
    standing: { rank: 11, player: 'Fast', games: 10, wins: 0, winRate: 0 },
  });
});

it('equals a plain recount, through period edges, a new year, imports and forgetting', {
  tags: 'thorough',
}, async () => {
  const service = await startService();
  const { client } = service;
  const clock = stopClock();
  const player = fc.constantFrom('Ada', 'ADA', 'Bob', 'Cy', null);
  const burst = fc.array(fc.constantFrom(WIN, LOSS), { minLength: 1, maxLength: 8 });
  const step = fc.record({
    later: fc.constantFrom(0, 1, MINUTE, 2 * MINUTE, DAY - 1, DAY, 3 * DAY),
    deed: fc.constantFrom('play', 'play', 'play', 'import', 'forget'),
    daysBack: fc.constantFrom(0, 1, 4),
    player,
    burst,
  });
  let rooms = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 8 }), async (steps) => {
      const room = `room${rooms++}`;
      clock.now = Date.parse('2026-12-30T23:59:59.999Z');
      for (const [at, { later, deed, daysBack, player, burst }] of steps.entries()) {
        clock.now += later;
        const playedAt = clock.ago(deed === 'import' ? daysBack * DAY : 0);
        const specs = burst.map((totals) => ({
          room,
          player,
          displayName: `n${at}`,
          totals,
          playedAt,
        }));
        if (deed === 'play') await storeGames(service, specs);
        if (deed === 'import') await client.importGames(specs.map(gameOf));
        if (deed === 'forget') await client.forget({ room, player: player ?? 'Bob', waited: true });

        const games = await service.games({ room });
        for (const period of ['day', 'week', 'month', 'all']) {
          const board = await client.leaderboard({
            room,
            period,
            date: clock.ago(daysBack * DAY),
            player: 'ada',
          });
          const rows = plainBoard(games, board.from, board.until);
          expect(board).toMatchObject({
            players: rows,
            playerCount: rows.length,
            gamesCounted: rows.reduce((sum, row) => sum + row.games, 0),
            standing: rows.find((row) => /ada/i.test(row.player)) ?? null,
          });
        }
      }
    }),
    { numRuns: 12 },
  );
});

describe('the player search', () => {
  const found = async ({ client }, name) =>
    (await client.findPlayers({ name })).players.map(({ player }) => player);

  it('overlooks how a name is typed, and keeps players apart', async () => {
    const service = await startService();
    await storeGames(service, [
      { player: "O'Brien" },
      { player: 'O’Brien' },
      { player: '1', displayName: 'Old name' },
      { player: '1', displayName: 'Zoë  Łukasz–Sm\u200bith' },
      { player: '__proto__' },
      { player: 'Κώστας' },
    ]);
    for (const name of ['Κώσ', 'ΚΩΣ', 'κωστασ'])
      expect(await found(service, name)).toEqual(['Κώστας']);
    for (const name of ['O’BRIEN', 'o´b'])
      expect(await found(service, name)).toEqual(['O’Brien', "O'Brien"]);
    for (const name of ['zoe lukasz-smith', ' ZOE\u0308\u00a0Ł', '\u2066smith\u2069'])
      expect(await found(service, name)).toEqual(['1']);
    expect(await found(service, 'old')).toEqual([]);
    expect(await found(service, 'proto')).toEqual(['__proto__']);
  });

  it('puts an id first, then whole names, whole words and parts', async () => {
    const service = await startService();
    const names = ['Kit', 'Sam', 'Sam Hill', 'Sam🔥', 'Jo-Sam', 'Samantha'];
    await storeGames(
      service,
      names.map((displayName, at) => ({ player: at ? displayName + at : 'SAM', displayName })),
    );
    const ranked = ['SAM', 'Sam1', 'Jo-Sam4', 'Sam🔥3', 'Sam Hill2', 'Samantha5'];
    expect(await found(service, 'sam')).toEqual(ranked);
  });

  it('gives 20, exact matches first and then the latest to play', async () => {
    const service = await startService();
    const others = Array.from({ length: 25 }, (_, at) => ({ player: `Ann ${at}` }));
    const [ann] = await storeGames(service, [{ player: 'u1', displayName: 'Ann' }, ...others]);
    const latest = others.map(({ player }) => player).reverse();
    expect(await found(service, 'ann')).toEqual(['u1', ...latest.slice(0, 19)]);
    expect(await found(service)).toEqual(latest.slice(0, 20));
    expect((await service.client.findPlayers({ name: 'u1' })).players).toEqual([
      { player: 'u1', displayName: 'Ann', lastPlayedAt: ann.playedAt },
    ]);
  });
});
