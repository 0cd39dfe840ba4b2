import fc from 'fast-check';
import { beforeEach, expect, it } from 'vitest';
import { timeZoneNamed } from '../../../lib/model/time-zone.js';
import { DAY, dropPauses, MINUTE, stopClock } from '../../support/clock.js';
import { startService } from '../../support/service.js';
import { LOSS, plainBoard, storeGames, WIN } from '../../support/stored-games.js';
import { watchStore, wholeTable } from '../../support/table.js';

beforeEach(dropPauses);

const SYDNEY = 'Australia/Sydney';
const CALIFORNIA = 'America/Los_Angeles';

/** Whether two dates are in one period, by the calendar alone. */
const SAME = {
  day: (a, b) => a === b,
  week: (a, b) =>
    new Set([a, b].map((date) => Math.floor((Date.parse(date) / DAY + 3) / 7))).size === 1,
  month: (a, b) => a.slice(0, 7) === b.slice(0, 7),
  all: () => true,
};

it.each([
  ['Pacific/Kiritimati', '2026-06-01'],
  ['Pacific/Pago_Pago', '2026-06-01'],
  ['Pacific/Chatham', '2026-09-27'],
  ['Australia/Lord_Howe', '2026-04-05'],
  ['America/Santiago', '2026-09-06'],
  ['America/Havana', '2026-11-01'],
  [CALIFORNIA, '2026-03-08'],
])(
  'agrees with a plain count in %s around %s, fresh and saved',
  { tags: 'thorough' },
  async (timeZone, around) => {
    stopClock();
    const service = await startService({ timeZone });
    const calendar = new Intl.DateTimeFormat('sv', { timeZone });
    const dateOf = (moment) => calendar.format(new Date(moment));
    const spec = fc.record({
      player: fc.constantFrom('Ada', 'Bob'),
      totals: fc.constantFrom(WIN, LOSS),
    });
    // Every quarter of an hour for five days, so that each midnight has a game.
    const specs = fc.sample(spec, 480).map((game, at) => ({
      ...game,
      playedAt: new Date(Date.parse(around) - 2 * DAY + at * 15 * MINUTE).toISOString(),
    }));
    const games = await storeGames(service, specs);
    const dates = new Map(games.map(({ playedAt }) => [playedAt, dateOf(playedAt)]));

    for (const date of new Set(dates.values())) {
      for (const period of ['day', 'week', 'month', 'all']) {
        const inPeriod = games.filter(({ playedAt }) => SAME[period](dates.get(playedAt), date));
        const players = plainBoard(inPeriod, null, null, (moment) => dates.get(moment));
        expect(await service.client.leaderboard({ period, date })).toMatchObject({
          timeZone,
          players,
        });
      }
      const until = new Date(Date.parse(date) + DAY).toISOString().slice(0, 10);
      expect(await service.games({ since: date, until })).toEqual(
        games.filter(({ playedAt }) => dates.get(playedAt) === date).reverse(),
      );
    }
  },
);

it('gives its zone to anyone, and reads a time without an offset in it at every door', async () => {
  const service = await startService({ timeZone: SYDNEY });
  const times = [
    '2025-01-01T12:59:59.999Z',
    '2025-01-01T13:00:00.000Z',
    '2025-01-01T14:00:00.000Z',
  ];
  const [, first, second] = await storeGames(
    service,
    times.map((playedAt) => ({ playedAt })),
  );
  const { body, headers } = await service.get('/games?since=2025-01-02&limit=1');
  const next = await service.get(/<(.*)>/.exec(headers.link)[1]);
  expect([body.games, next.body]).toEqual([[second], { games: [first], nextCursor: null }]);

  const params = { name: 'list_games', arguments: { since: '2025-01-02' } };
  const called = await service.post('/mcp', {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params,
  });
  expect(called.body.result.structuredContent.games).toEqual([second, first]);
  service.runtime.settings.access = 'private';
  expect((await service.get('/settings')).body).toMatchObject({ timeZone: SYDNEY });
});

it("gives Sydney last week's board on Monday morning, and a new ten", async () => {
  const clock = stopClock('2026-12-20T22:00:00.000Z');
  const service = await startService({ timeZone: SYDNEY });
  await storeGames(
    service,
    Array(10).fill({ player: 'Ada', playedAt: '2026-12-20T12:00:00.000Z' }),
  );
  const say = async (text) => (await service.client.chat({ text, player: 'Ada' })).text;
  expect(await say('top last week')).toBe(
    'Most wins in the week from Mon 14 Dec 2026 (first 10 games a day; closed Mon 21 Dec at 00:00 Australia/Sydney):\n1. Ada: 10 wins in 10 games (100%)',
  );
  expect(await say('play')).toContain("Game 1 of today's 10");
  // Games of one millisecond are ordered by their random ids.
  clock.now++;
  const calls = watchStore(service);
  await say('play');
  expect(calls.map(({ name }) => name)).toEqual(['GetItem', 'Query', 'TransactWriteItems']);
});

it('follows a change of zone at once, and forgets a name that was saved under any', async () => {
  const clock = stopClock();
  const service = await startService();
  // The last hours of a Sunday and a month in UTC, and the first of the next.
  const times = ['2026-05-31T20:00:00.000Z', '2026-06-01T02:00:00.000Z'];
  await storeGames(
    service,
    times.flatMap((playedAt) => Array(10).fill({ player: 'Ada', playedAt })),
  );
  await storeGames(service, [
    { player: 'Bob', playedAt: times[0] },
    { player: 'Cyd', playedAt: times[1] },
  ]);
  for (const [name, games] of [
    [SYDNEY, 10],
    ['UTC', 20],
    [CALIFORNIA, 10],
    ['UTC', 20],
    [SYDNEY, 10],
  ]) {
    service.runtime.settings.timeZone = timeZoneNamed(name);
    for (const period of ['day', 'week', 'month'])
      for (const date of times) await service.client.leaderboard({ period, date });
    const { standing } = await service.client.leaderboard({ period: 'all', player: 'Ada' });
    expect(standing.games, name).toBe(games);
  }

  service.runtime.settings.timeZone = timeZoneNamed('Europe/Paris');
  for (const player of ['Bob', 'Cyd', 'Ada']) {
    const stored = async () => JSON.stringify(await wholeTable(service));
    await service.client.forget({ player });
    expect(await stored()).not.toContain(player);
    clock.now += 2 * MINUTE;
    for (const name of [SYDNEY, CALIFORNIA]) {
      service.runtime.settings.timeZone = timeZoneNamed(name);
      for (const period of ['day', 'week', 'month'])
        await service.client.leaderboard({ period, date: times[1] });
    }
  }
});
