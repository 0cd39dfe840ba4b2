import fc from 'fast-check';
import { expect, it } from 'vitest';
import { periodsIn } from '../../../lib/model/day-range.js';
import { DAY, MINUTE, stopClock } from '../../support/clock.js';
import { expectProblem } from '../../support/http.js';
import { startService } from '../../support/service.js';
import { LOSS, plainBoard, storeGames, tableOf, WIN } from '../../support/stored-games.js';
import { itemsRead, watchStore, wholeTable } from '../../support/table.js';

/** 95 days, through a change of Sydney's clocks. */
const SEASON = { since: '2026-08-04', until: '2026-11-07' };

it('equals a plain count, reads little when asked again, and forgets', {
  tags: 'thorough',
}, async () => {
  stopClock();
  const timeZone = 'Australia/Sydney';
  const service = await startService({ timeZone });
  const calendar = new Intl.DateTimeFormat('sv', { timeZone });
  const dateOf = (moment) => calendar.format(new Date(moment));
  const spec = fc.record({
    player: fc.constantFrom('Ada', 'ADA', 'Gone'),
    totals: fc.constantFrom(WIN, LOSS),
  });
  // Many games around every third midnight, so that the daily limit and the day's edge matter.
  const specs = fc.sample(spec, { numRuns: 1000, unbiased: true }).map((game, at) => ({
    ...game,
    playedAt: new Date(
      Date.UTC(2026, 7, 1 + 3 * Math.floor(at / 28), 12) + (at % 28) * 5 * MINUTE,
    ).toJSON(),
  }));
  const games = await storeGames(service, specs);

  for (const range of [
    SEASON,
    { since: '2026-09-28', until: '2026-10-07' },
    { since: '2026-08-05', until: '2026-08-06' },
    { since: '2026-01-01', until: '2027-01-02' },
  ]) {
    const within = games.filter(
      ({ playedAt }) => dateOf(playedAt) >= range.since && dateOf(playedAt) < range.until,
    );
    const players = plainBoard(within, null, null, dateOf);
    const board = await service.client.leaderboard({ ...range, player: 'ada' });
    expect(board).toMatchObject({ period: 'range', timeZone, players });
    expect(players).toContainEqual(board.standing);
    const again = { since: new Date(board.from), until: board.until, player: 'ada' };
    expect(await service.client.leaderboard(again)).toEqual(board);
  }

  const calls = watchStore(service);
  await service.client.leaderboard(SEASON);
  expect(itemsRead(calls)).toBeLessThan(60);
  await service.client.forget({ player: 'Gone' });
  expect(JSON.stringify(await wholeTable(service))).not.toContain('Gone');
  expect((await service.client.leaderboard(SEASON)).playerCount).toBe(1);
});

it('carries on from the periods that an interrupted request saved', async () => {
  const clock = stopClock();
  const service = await startService();
  const dayAt = (_, at) => ({
    player: 'Ada',
    playedAt: new Date(Date.parse(SEASON.since) + at * DAY).toJSON(),
  });
  await storeGames(service, Array.from({ length: 95 }, dayAt));
  // Each request has the time for nine reads that find games.
  watchStore(service, async (name, input) => {
    if (name !== 'Query') return;
    const answer = await tableOf(service.connection).query(input);
    if (answer.Items.length > 0) clock.now += 1100;
    return answer;
  });
  const ask = () => service.client.leaderboard(SEASON).catch(({ code }) => code);
  expect(await ask()).toBe('stats_pending');
  let board;
  for (let tries = 0; tries < 5 && !board?.players; tries++) board = await ask();
  expect(board.players).toMatchObject([{ wins: 95 }]);
});

it.each([
  ['since=2026-12-22&until=2026-12-19', '"since" must be before "until"'],
  ['since=2026-12-19&until=2026-12-19', 'the day after the last'],
  ['since=2026-12-19T09:00&until=2026-12-22', '"since" must be a date without a time of day'],
  ['since=2026-12-19&until=2026-12-22T00:00%2B01:00', '"until" must be a date without a time'],
  ['since=2026-12-19&until=2026-12-22&period=week', '"period" cannot go with'],
  ['since=2026-12-19&until=2026-12-22&date=2026-12-20', '"date" cannot go with'],
  ['since=2026-01-01&until=2027-01-03', 'at most 366 days'],
  ['until=2026-12-22', '"since" is missing'],
])('refuses ?%s', async (query, cause) => {
  const { get } = await startService();
  expectProblem(await get(`/leaderboard?${query}`), 400, 'invalid_request', cause);
});

const EVENT =
  'Most wins from Sat 19 Dec 2026 to Tue 22 Dec 2026 (first 10 games a day; closed Wed 23 Dec at 00:00 UTC):\n1. Ada: 2 wins';

it.each([
  ['top 2026-12-19 2026-12-22', EVENT],
  ['leaderboard from 2026/12/19 to 2026/12/22', EVENT],
  ['top 2026-12-19 – 2026-12-22', EVENT],
  ['top 2026-12-19 2026-12-19', 'Most wins on Sat 19 Dec 2026'],
  [
    'top this year',
    'Most wins in 2026 (first 10 games a day; closes Fri 1 Jan at 00:00 UTC):\n1. Ada: 4 wins',
  ],
  ['top last year', 'Nobody is on the board in 2025'],
  ['top year 2024-02-29', 'Nobody is on the board in 2024'],
  ['top 2026-12-22 2026-12-19', 'Those dates are reversed. Try "top 2026-12-19 2026-12-22".'],
  ['top 2026', 'after day, week, month or year'],
  ['top 2025-01-01 2026-12-22', 'up to 366 days'],
  ['top week 2026-12-19 2026-12-22', 'no period or time of day'],
  ['top 2026-12-19T09:00 2026-12-22', 'no period or time of day'],
  ['top 2026-12-19 9:00 2026-12-22', 'no period or time of day'],
])('answers "%s" in chat', async (text, reply) => {
  stopClock();
  const service = await startService();
  const times = ['18T23:59:59.999', '19T00:00:00.000', '22T23:59:59.999', '23T00:00:00.000'];
  await storeGames(
    service,
    times.map((time) => ({ player: 'Ada', playedAt: `2026-12-${time}Z` })),
  );
  expect((await service.client.chat({ text, player: 'Ada' })).text).toContain(reply);
});

it("reads the room's item once, however many periods a range has", async () => {
  const service = await startService();
  const calls = watchStore(service);
  const range = { since: '2025-01-07', until: '2025-12-28' };
  await service.client.leaderboard(range);
  expect(calls).toHaveLength(2 * periodsIn(range).length + 1);
  expect(calls.length).toBeLessThanOrEqual(70);
});
