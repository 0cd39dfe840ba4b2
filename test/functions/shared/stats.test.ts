import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { count } from '../../../functions/shared/counting/count.js';
import { statsFold } from '../../../functions/shared/counting/stats.js';
import { statsKey } from '../../../functions/shared/store/keys.js';
import { computeOdds } from '../../../lib/game/odds.js';
import { MINUTE, stopClock } from '../../support/clock.js';
import { atOnce, startService } from '../../support/service.js';
import { LONGEST, LOSS, plainCount, storeGames, tableOf, WIN } from '../../support/stored-games.js';
import { isWrite, itemsRead, watchStore } from '../../support/table.js';

describe('stats', () => {
  it('count streaks, which any other outcome ends', async () => {
    const service = await startService();
    expect(await service.client.stats()).toMatchObject({
      games: 0,
      winRate: null,
      totals: { 2: 0 },
    });
    await storeGames(
      service,
      [WIN, WIN, WIN, LONGEST, WIN, LOSS, WIN, WIN].map((totals) => ({ totals })),
    );
    expect(await service.client.stats()).toEqual({
      games: 8,
      wins: 6,
      losses: 1,
      undecided: 1,
      winRate: 0.75,
      currentStreak: 2,
      bestStreak: 3,
      totals: { 2: 0, 3: 0, 4: 0, 5: 0, 6: 1, 7: 7, 8: 0, 9: 0, 10: 1, 11: 0, 12: 19 },
    });
  });

  it('equal a plain count of the listed games, across checkpoints and late writes', {
    tags: 'thorough',
  }, async () => {
    const service = await startService();
    let now = Date.now();
    vi.spyOn(Date, 'now').mockImplementation(() => now);
    const step = fc.record({
      minutesLater: fc.constantFrom(0, 0, 2, 6),
      secondsLate: fc.constantFrom(0, 0, 59),
      totals: fc.constantFrom(WIN, WIN, LOSS, LONGEST),
      player: fc.constantFrom('Ada', 'ADA', 'Bob', null),
      askedFor: fc.constantFrom(undefined, 'ada'),
    });
    let rooms = 0;
    let checkpoints = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 12 }), async (steps) => {
        const room = `room${rooms++}`;
        for (const { minutesLater, secondsLate, askedFor, ...game } of steps) {
          now += minutesLater * 60_000;
          const playedAt = new Date(now - secondsLate * 1000).toISOString();
          await storeGames(service, [{ ...game, room, playedAt }]);
          const scope = { room, player: askedFor };
          expect(await service.client.stats(scope)).toEqual(plainCount(await service.games(scope)));
        }
        if (await tableOf(service.connection).get(statsKey({ room }))) checkpoints++;
      }),
      { numRuns: 25 },
    );
    expect(checkpoints).toBeGreaterThan(10);
  });

  it('stay exact under racing plays and racing reads', async () => {
    const service = await startService();
    await storeGames(service, Array(100).fill({}));
    const [, read] = await Promise.all([
      atOnce(30, () => service.client.play()),
      atOnce(20, () => service.client.stats()),
    ]);
    for (const { games } of read) expect(games >= 100 && games <= 130).toBe(true);
    const stats = await service.client.stats();
    expect(stats.games).toBe(130);
    expect(stats).toEqual(plainCount(await service.games()));
  });

  it('reread only the games of the last minute', async () => {
    const clock = stopClock();
    const service = await startService();
    await storeGames(
      service,
      [61_000, 60_001, 60_000, 1].map((ms) => ({ playedAt: clock.ago(ms) })),
    );
    await service.client.stats();
    const calls = watchStore(service);
    expect((await service.client.stats()).games).toBe(4);
    expect(itemsRead(calls.filter(({ name }) => name === 'Query'))).toBe(2);
    expect(calls.filter(isWrite)).toEqual([]);
  });

  it('get over a clock that was set back, and so does every other count of the room', async () => {
    const clock = stopClock();
    const { client } = await startService();
    const play = (times) => atOnce(times, () => client.play({ player: 'Ada' }));
    await play(3);
    clock.now += 6 * MINUTE;
    await Promise.all([client.stats(), client.stats({ player: 'Ada' })]);
    clock.now -= 10 * MINUTE;
    await play(10);
    expect((await client.stats()).games).toBe(13);
    clock.now += 60 * MINUTE;
    expect((await client.stats()).games).toBe(13);
    expect((await client.stats({ player: 'Ada' })).games).toBe(13);
  });

  it('take in the games of a clock that was set back, and caught up before any count', async () => {
    const clock = stopClock();
    const { client } = await startService();
    await client.play();
    clock.now += 2 * MINUTE;
    await client.stats();
    clock.now -= 12 * MINUTE;
    await atOnce(5, () => client.play());
    clock.now += 60 * MINUTE;
    expect((await client.stats()).games).toBe(6);
  });

  it('take in the games of a clock that was set back before any request', async () => {
    const clock = stopClock();
    const service = await startService();
    await storeGames(service, [{ playedAt: clock.ago(2 * MINUTE) }]);
    await count(tableOf(service.connection), statsFold({ room: 'lobby' }));
    clock.now -= 12 * MINUTE;
    await service.client.play();
    clock.now += 60 * MINUTE;
    expect((await service.client.stats()).games).toBe(2);
  });

  it('take in games that were added by hand, after a recount', async () => {
    const service = await startService();
    await storeGames(service, [{}, {}]);
    await service.client.stats();
    await storeGames(service, [{ playedAt: '2020-01-01T00:00:00.000Z' }]);
    expect((await service.client.stats()).games).toBe(2);
    await service.client.recount('Lobby');
    expect((await service.client.stats()).games).toBe(3);
  });

  it('are served by a store that takes no writes', async () => {
    const service = await startService();
    await storeGames(service, [{}]);
    watchStore(service, (name) => {
      if (isWrite({ name })) throw Object.assign(new Error(), { name: 'InternalServerError' });
    });
    expect((await service.client.stats()).games).toBe(1);
  });
});

describe('the leaderboard', () => {
  it('ranks by wins, then fewer games, then player, under the latest names', async () => {
    const service = await startService();
    await storeGames(service, [
      { player: 'u1', displayName: 'Old' },
      { player: 'Abe' },
      { player: 'Abe', totals: LOSS },
      { player: 'Cy' },
      { player: 'bo' },
      {},
      { player: 'U1', displayName: 'New' },
    ]);
    expect(await service.client.leaderboard({ period: 'all' })).toMatchObject({
      gamesCounted: 6,
      players: [
        { rank: 1, player: 'U1', displayName: 'New', games: 2, wins: 2, winRate: 1 },
        { rank: 2, player: 'bo', displayName: null, games: 1, wins: 1, winRate: 1 },
        { rank: 2, player: 'Cy', displayName: null, games: 1, wins: 1, winRate: 1 },
        { rank: 4, player: 'Abe', displayName: null, games: 2, wins: 1, winRate: 0.5 },
      ],
    });
  });
});

it('serves the computed odds', async () => {
  expect(await (await startService()).client.odds()).toEqual(computeOdds());
});
