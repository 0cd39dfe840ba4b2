// Histories too long for one request, and boards too large for one item.
import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { boardFold, countTallies } from '../../functions/shared/counting/tallies.js';
import { OutOfTime } from '../../functions/shared/deadline.js';
import { structuredLine } from '../../functions/shared/runtime/log.js';
import { toItem } from '../../functions/shared/store/items/game.js';
import { UTC } from '../../lib/model/time-zone.js';
import { MINUTE, stopClock } from '../support/clock.js';
import { expectProblem } from '../support/http.js';
import { PLATFORMS, telegramUpdate, toTelegram } from '../support/platforms.js';
import { startService } from '../support/service.js';
import { gameOf, LOSS, storeGames, WIN } from '../support/stored-games.js';
import { itemsRead, keysIn, watchedTable, watchStore, wholeTable } from '../support/table.js';

const noise = (seed) =>
  [...createHash('sha512').update(String(seed)).digest()]
    .map((byte) => String.fromCodePoint(0x20000 + byte))
    .join('');
const idOf = (number) => String(10n ** 18n + BigInt(number));
const timeOf = (number) => new Date(Date.UTC(2026, 11, 21) + number).toISOString();

/** Answers queries from a list, since storing so many games is not what is being tested. */
function historyOf(players) {
  const items = Array.from({ length: players }, (_, at) =>
    toItem(
      gameOf({
        player: idOf(at),
        displayName: noise(at),
        playedAt: timeOf(at),
        totals: at % 2 ? LOSS : WIN,
      }),
    ),
  );
  return (name, { ExpressionAttributeValues: values, Limit }) =>
    name === 'Query'
      ? { Items: items.filter(({ position }) => position.S >= values[':from'].S).slice(0, Limit) }
      : undefined;
}

it('ranks 20,000 players with the longest names, in under 100 reads once counted', async () => {
  stopClock();
  const service = await startService();
  const calls = watchStore(service, historyOf(20_000));
  const ask = () => service.client.leaderboard({ period: 'week', player: idOf(19_999) });
  const first = await ask();
  expect(first).toMatchObject({
    playerCount: 20_000,
    standing: { rank: 10_001, displayName: noise(19_999) },
  });
  calls.length = 0;
  expect(await ask()).toEqual(first);
  expect([calls.length, itemsRead(calls)]).toEqual([34, 32]);
});

it('refuses one player more, without counting again', async () => {
  stopClock();
  const service = await startService();
  const calls = watchStore(service, historyOf(20_001));
  expectProblem(await service.get('/players'), 422, 'too_many_players', '20,000');
  calls.length = 0;
  expectProblem(await service.get('/leaderboard?period=all'), 422, 'too_many_players');
  expect(calls.filter(({ name }) => name !== 'GetItem')).toEqual([]);
});

it('keeps a split board exact when a save is cut short, and forgets a player from its parts', async () => {
  stopClock();
  const service = await startService();
  const specs = (from) =>
    Array.from({ length: 400 }, (_, at) => ({
      player: idOf(at),
      displayName: noise(at),
      playedAt: timeOf(from + at),
    }));
  await storeGames(service, specs(0));
  await service.client.findPlayers();
  expect(await keysIn(service, 'board#')).toHaveLength(32);

  await storeGames(service, specs(400));
  const halfFailing = watchedTable(service, (name, _, number) => {
    if (name === 'PutItem' && number % 2) throw new OutOfTime(true);
  });
  await countTallies(halfFailing, boardFold('lobby', 'all', '2026', UTC));
  expect(await service.client.leaderboard({ period: 'all' })).toMatchObject({
    playerCount: 400,
    gamesCounted: 800,
  });

  await service.client.forget({ player: idOf(7) });
  expect(JSON.stringify(await wholeTable(service))).not.toMatch(
    new RegExp(`${idOf(7)}|${noise(7)}`),
  );
  expect(await service.client.leaderboard({ period: 'all' })).toMatchObject({
    playerCount: 399,
    gamesCounted: 798,
  });
  await service.client.deleteRoom('lobby');
  expect(
    (await wholeTable(service)).filter(({ spent, isClosed }) => !spent && !isClosed),
  ).toMatchObject([{ pk: { S: expect.stringMatching(/^room#/) } }]);
});

it('saves its progress when time runs out, says so without an alarm, and carries on', async () => {
  const clock = stopClock();
  const service = await startService();
  const history = historyOf(2500);
  watchStore(service, (name, input) => {
    // Two batches use up the time for reading, and leave the time for saving.
    if (name === 'Query') clock.now += 3600;
    return history(name, input);
  });
  expectProblem(await service.get('/stats'), 503, 'stats_pending', 'carry on');
  expect(JSON.parse(structuredLine(service.log[0], 'test'))).toMatchObject({
    level: 'info',
    Errors: 0,
  });
  const calls = watchStore(service, history);
  expect((await service.client.stats()).games).toBe(2500);
  expect(itemsRead(calls)).toBe(501);
});

it.each(PLATFORMS)('tells $platform in plain words that it is still counting', async ({ say }) => {
  const clock = stopClock();
  const service = await startService();
  watchStore(service, () => {
    clock.now += MINUTE;
  });
  expect((await say(service, 'top')).said).toContain('still counting');
  expect(JSON.parse(structuredLine(service.log[0], 'test')).Errors).toBe(0);
});

/** Makes each write take this long on the stopped clock. */
function slowWrites(service, clock, ms) {
  watchStore(service, (name) => {
    if (['PutItem', 'UpdateItem', 'DeleteItem', 'BatchWriteItem'].includes(name)) clock.now += ms;
  });
}

it('forgets and deletes over as many requests as it takes, and counts each game once', async () => {
  const clock = stopClock();
  const service = await startService();
  await storeGames(service, [...Array(330).fill({ player: 'Ada' }), ...Array(330).fill({})]);
  slowWrites(service, clock, 50);
  const totals = [];
  const onProgress = (total) => totals.push(total);
  expect(await service.client.forget({ player: 'Ada' }, { onProgress })).toEqual({
    games: 330,
    done: true,
  });
  expect(await service.client.deleteRoom('lobby', { onProgress })).toEqual({
    games: 330,
    done: true,
  });
  expect(totals.filter(({ done }) => !done).length).toBeGreaterThanOrEqual(2);
  expect((await wholeTable(service)).filter(({ room }) => room)).toEqual([]);
});

it('tells a member with a long history to send "forget me" again', async () => {
  const clock = stopClock();
  const service = await startService();
  await storeGames(service, Array(80).fill({ player: 'Ada' }));
  slowWrites(service, clock, 1000);
  const say = () => service.client.chat({ text: 'forget me', player: 'Ada' });
  expect(await say()).toMatchObject({
    text: expect.stringContaining('"forget me" again'),
    data: { games: 50, done: false },
  });
  expect(await say()).toMatchObject({
    text: expect.stringContaining('You are forgotten'),
    data: { games: 30, done: true },
  });
});

it('has Telegram deliver a move again until it is done', async () => {
  const clock = stopClock();
  const service = await startService();
  await storeGames(service, Array(120).fill({ room: 'telegram:-1', player: '1' }));
  slowWrites(service, clock, 100);
  const update = telegramUpdate({ text: undefined, migrate_from_chat_id: -1, chat: { id: -2 } });
  expectProblem(await toTelegram(service, update), 503, 'move_pending');
  expect((await toTelegram(service, update)).status).toBe(200);
  expect((await service.client.stats({ room: 'telegram:-2', player: '1' })).games).toBe(120);
});
