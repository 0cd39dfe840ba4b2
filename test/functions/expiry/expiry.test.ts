import { DeleteItemCommand } from '@aws-sdk/client-dynamodb';
import { expect, it } from 'vitest';
import { expireGames } from '../../../functions/expiry/expire-games.js';
import { causeOf } from '../../../functions/shared/runtime/log.js';
import { toItem } from '../../../functions/shared/store/items/game.js';
import { scopeKey } from '../../../functions/shared/store/keys.js';
import { keptFrom } from '../../../lib/model/keep-days.js';
import { PERIODS } from '../../../lib/model/periods.js';
import { timeZoneNamed } from '../../../lib/model/time-zone.js';
import { RELEASES, serviceAsLeftBy } from '../../released/recording.js';
import { DAY, MINUTE, replacePauses, stopClock } from '../../support/clock.js';
import { expectProblem } from '../../support/http.js';
import { collect, startService } from '../../support/service.js';
import {
  gameOf,
  LOSS,
  plainBoard,
  plainCount,
  storeGames,
  tableOf,
  WIN,
} from '../../support/stored-games.js';
import { isWrite, keysIn, watchedTable, watchStore, wholeTable } from '../../support/table.js';

const HOUR = 60 * MINUTE;

/** A stopped clock, which the job's pauses move on. */
function skipPauses(moment) {
  const clock = stopClock(moment);
  replacePauses(async (ms) => {
    // Pauses that begin together end together.
    const end = clock.now + ms;
    await null;
    clock.now = Math.max(clock.now, end);
  });
  return clock;
}

/** Runs the job, with its store calls going through `watch`. */
async function runJob(service, keepDays, watch, signal) {
  const { timeZone } = service.runtime.settings;
  const { connection } = watchedTable(service, watch);
  const run = { deleted: 0, errors: [] };
  run.isDone = await expireGames({
    connection,
    timeZone,
    before: keptFrom(keepDays, timeZone),
    signal,
    onDeleted(games) {
      run.deleted += games;
    },
    onError: (error) => run.errors.push(error),
  });
  return run;
}

/** How many games the job deleted, or its first error. */
async function expire(...job) {
  const { deleted, errors, isDone } = await runJob(...job);
  expect(isDone).toBe(errors.length === 0);
  if (!isDone) throw errors[0];
  return deleted;
}

/** A game every six hours of the last 20 days. "Gone-Id" has only those more than 12 days old. */
function storeWeeks(service, clock, room) {
  const specs = Array.from({ length: 80 }, (_, at) => ({
    room,
    playedAt: clock.ago((80 - at) * 6 * HOUR),
    totals: at % 3 ? WIN : LOSS,
    player: ['Ada', null, 'Bob', at < 30 ? 'Gone-Id' : 'Cy'][at % 4],
    displayName: at < 30 ? 'Gone name' : null,
  }));
  return storeGames(service, specs);
}

/** Checks every count of the room, for the boards around the given dates. */
async function expectExactCounts({ client }, room, games, dates, dateOf) {
  const newestFirst = games.toReversed();
  expect(await client.stats({ room })).toEqual(plainCount(newestFirst));
  for (const player of ['Ada', 'Gone-Id']) {
    const own = newestFirst.filter((game) => game.player === player);
    expect(await client.stats({ room, player })).toEqual(plainCount(own));
  }
  for (const [period, date] of PERIODS.flatMap((one) => dates.map((day) => [one, day]))) {
    const { players, from, until } = await client.leaderboard({ room, period, date });
    expect(players).toEqual(plainBoard(games, from, until, dateOf));
  }
  expect((await client.findPlayers({ room })).players).toHaveLength(plainBoard(games).length);
}

it.each(['UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'America/Santiago'])(
  'keeps every game of its age, and none a day and an hour older, in %s',
  (name) => {
    const clock = stopClock('2026-01-01T00:00:00.000Z');
    const zone = timeZoneNamed(name);
    for (let step = 0; step < 1800; step++, clock.now += 5 * HOUR + 1) {
      const lateness = clock.now - 90 * DAY - Date.parse(keptFrom(90, zone));
      expect(lateness >= 0 && lateness < 25 * HOUR, clock.ago(0)).toBe(true);
    }
    expect(keptFrom(999_999_999_999_999, zone)).toMatch(/^0\d{3}-/);
  },
);

it.each([
  ['UTC', '2026-12-13T00:00:00.000Z'],
  ['Pacific/Kiritimati', '2026-12-13T10:00:00.000Z'],
  ['Pacific/Pago_Pago', '2026-12-13T11:00:00.000Z'],
])(
  'leaves exact counts, saved and without a deleted name, in %s',
  { tags: 'thorough' },
  async (timeZone, first) => {
    const clock = skipPauses();
    const service = await startService({ timeZone });
    const calendar = new Intl.DateTimeFormat('sv', { timeZone });
    const dateOf = (moment) => calendar.format(new Date(moment));
    const dates = Array.from({ length: 5 }, (_, at) => clock.ago((8 + at) * DAY));
    const stored = { den: await storeWeeks(service, clock, 'den') };
    stored['slack:t1'] = await storeWeeks(service, clock, 'slack:t1');
    await storeGames(service, [{ room: 'ancient', player: 'Gone-Id' }]);
    for (const [room, games] of Object.entries(stored))
      await expectExactCounts(service, room, games, dates, dateOf);

    const isKept = ({ playedAt }) => playedAt >= first;
    expect(await expire(service, 10)).toBe(1 + 2 * stored.den.filter((one) => !isKept(one)).length);
    const table = JSON.stringify(await wholeTable(service));
    expect(table).not.toContain('Gone');
    expect(table).not.toContain(scopeKey({ room: 'den', player: 'Gone-Id' }));
    expect(await collect(service.client.rooms())).toHaveLength(2);

    const calls = watchStore(service);
    for (const [room, games] of Object.entries(stored)) {
      calls.length = 0;
      await service.client.stats({ room });
      for (const period of PERIODS)
        for (const date of dates) await service.client.leaderboard({ room, period, date });
      expect(calls.filter(({ name, items }) => name === 'Query' && items > 0)).toEqual([]);
      expect(await service.games({ room })).toEqual(games.filter(isKept).reverse());
      await expectExactCounts(service, room, games.filter(isKept), dates, dateOf);
    }
  },
);

it('keeps a game of the very first moment, and writes nothing when nothing is due', async () => {
  skipPauses();
  const service = await startService();
  await storeGames(service, [{ player: 'Ada', playedAt: '2026-12-22T00:00:00.000Z' }]);
  const names = [];
  expect(await expire(service, 1, (name) => void names.push({ name }))).toBe(0);
  expect(names.filter(isWrite)).toEqual([]);
  await storeGames(service, [{ playedAt: '2026-12-21T23:59:59.999Z' }]);
  expect(await expire(service, 1)).toBe(1);
  expect(await service.games()).toMatchObject([{ player: 'Ada' }]);

  names.length = 0;
  await expire(service, 1, (name) => void names.push({ name }));
  expect(names.map(({ name }) => name)).toEqual(['Scan', 'Query', 'Scan', 'GetItem']);
});

it('is finished by the next job when it is killed before any one call', {
  tags: 'thorough',
}, async () => {
  const clock = skipPauses();
  let step = 0;
  for (let wasKilled = true; wasKilled; step++) {
    const service = await startService();
    const [old, kept] = await storeGames(service, [
      { player: 'Gone-Id', playedAt: clock.ago(3 * DAY) },
      { player: 'Ada', playedAt: clock.ago(HOUR) },
    ]);
    const board = () => service.client.leaderboard({ period: 'all' });
    await board();
    wasKilled = await expire(service, 1, (_name, _input, number) => {
      if (number >= step) throw new Error('The process was killed');
    }).then(
      () => false,
      () => true,
    );
    clock.now += 6 * HOUR;
    if (step % 2) expect((await board()).players).toEqual(plainBoard(await service.games()));

    await expire(service, 1);
    expect(await service.games()).toEqual([kept]);
    expect(JSON.stringify(await wholeTable(service))).not.toContain(old.player);
    const calls = watchStore(service);
    expect((await board()).players).toEqual(plainBoard([kept]));
    expect(calls.find(({ name }) => name === 'Query').items).toBe(0);
  }
  expect(step).toBeGreaterThan(20);
});

it('fails when the store refuses to save a count, which the next job then saves', async () => {
  const clock = skipPauses();
  const service = await startService();
  await storeGames(service, [{ player: 'Gone-Id' }, { player: 'Ada', playedAt: clock.ago(HOUR) }]);
  const throttleSaves = (name) => {
    if (name === 'PutItem') throw Object.assign(new Error(), { name: 'ThrottlingException' });
  };
  await expect(expire(service, 1, throttleSaves)).rejects.toThrow('not answering');

  await expire(service, 1);
  const calls = watchStore(service);
  await service.client.leaderboard({ period: 'all' });
  expect(calls.find(({ name }) => name === 'Query').items).toBe(0);
});

it('saves no deleted name while members play and count through a job of many minutes', async () => {
  const clock = skipPauses();
  const service = await startService();
  const { client } = service;
  await storeGames(service, Array(300).fill({ player: 'Gone-Id' }));
  const started = clock.now;
  const played = [];
  let deletes = 0;
  await expire(service, 1, async (name, input) => {
    if (name !== 'DeleteItem' || ++deletes % 25) return;
    played.unshift(await client.play({ player: 'Ada' }));
    await client.leaderboard({ period: 'all' });
    // The group's last delete is made, and uses up its step.
    const answer = await service.connection.client.send(new DeleteItemCommand(input));
    await expect.poll(() => keysIn(service, 'game#')).toHaveLength(300 - deletes + played.length);
    clock.now += 9000;
    return answer;
  });
  expect(clock.now - started).toBeGreaterThan(2 * MINUTE);
  expect(await service.games()).toEqual(played);
  expect(await client.stats()).toEqual(plainCount(played));
  expect(JSON.stringify(await wholeTable(service))).not.toContain('Gone-Id');
});

it('deletes no more than 500 games a second', async () => {
  const clock = skipPauses();
  const service = await startService();
  await storeGames(service, Array(250).fill({}));
  const times = [];
  await expire(service, 1, (_, input) => {
    if (JSON.stringify(input).includes('game#')) times.push(clock.now);
  });
  expect(times.map((time) => time - times[0])).toEqual(
    times.map((_, at) => 50 * Math.floor(at / 25)),
  );
  expect(times).toHaveLength(250);
});

it('leaves keys working and a commitment used, and frees a retry key', async () => {
  const clock = skipPauses();
  const service = await startService({ access: 'private' });
  const { client } = service;
  const { key } = await client.createKey('den', { can: 'play' });
  const headers = { authorization: `Bearer ${key}` };
  const { body: commitment } = await service.post('/commitments', {}, headers);
  const verifiable = { commitment: commitment.id, clientSeed: 'seed' };
  expect((await service.post('/games', verifiable, headers)).status).toBe(201);
  const first = await client.play({ room: 'den', idempotencyKey: 'once' });

  clock.now += 2 * DAY;
  expect(await expire(service, 1)).toBe(2);
  expectProblem(await service.post('/games', verifiable, headers), 422, 'commitment_unknown');
  const again = await service.post('/games', {}, { ...headers, 'idempotency-key': 'once' });
  expect(again.body).toMatchObject({ id: first.id, playedAt: clock.ago(0) });
});

it.each(RELEASES)('deletes what %s stored, counts and all', async (release) => {
  const service = await serviceAsLeftBy(release);
  skipPauses('2027-06-01T00:00:00.000Z');
  const games = (await keysIn(service, 'game#')).length;
  expect(await expire(service, 90)).toBeGreaterThan(games / 2);
  const left = (await wholeTable(service)).filter((item) => item.playedAt || item.through);
  // The other parts of a split board, which held none of the players.
  expect(left.filter(({ tallies }) => tallies?.S !== '[]')).toEqual([]);
});

it.each([
  ['format 9, unknown', { format: { N: '9' } }],
  ['a bad "rolls"', { rolls: { S: '7+0' } }],
  ['a bad "playedAt"', { playedAt: { S: 'long ago' } }],
])('goes on past games with %s, leaves them, and fails with their keys', async (flaw, damage) => {
  skipPauses();
  const service = await startService();
  await storeGames(
    service,
    ['a', 'a', 'b', 'b'].map((room) => ({ room })),
  );
  const damaged = ['2020', '2026'].map((year) => ({
    ...toItem(gameOf({ room: 'a', playedAt: `${year}-01-01T00:00:00.000Z` })),
    ...damage,
  }));
  await tableOf(service.connection).writeAll(damaged);

  for (const deleted of [4, 0]) {
    const run = await runJob(service, 1);
    expect(run).toMatchObject({ deleted, isDone: false });
    for (const { pk } of damaged)
      expect(causeOf(run.errors[0])).toContain(`The item "${pk.S}" has ${flaw}`);
  }
  const left = (await wholeTable(service)).filter(({ position }) => position);
  expect(new Set(left)).toEqual(new Set(damaged));
});

it("leaves a new game that took an expired game's id before a delete was resent", async () => {
  const clock = skipPauses();
  const service = await startService();
  const play = () => service.client.play({ player: 'Ada', idempotencyKey: 'once' });
  const expired = await play();
  clock.now += 3 * DAY;
  let played;
  await expire(service, 1, async (name, input) => {
    if (name !== 'DeleteItem') return;
    await service.connection.client.send(new DeleteItemCommand(input));
    played = await play();
  });
  expect(played.id).toBe(expired.id);
  expect(await service.games()).toEqual([played]);
});

it('leaves a game that was moved meanwhile to the next run, which takes its name off the boards', async () => {
  const clock = skipPauses();
  const service = await startService();
  const { client } = service;
  await storeGames(service, [{ room: 'den', player: 'Gone-Id' }]);
  let isMoved = false;
  await expire(service, 1, async (name) => {
    // The job has not come to the new room, and will not in this run.
    if (name === 'Scan' && isMoved) return { Items: [] };
    if (name !== 'DeleteItem') return;
    await client.moveRoom('den', 'club');
    await client.leaderboard({ room: 'club', period: 'all' });
    isMoved = true;
  });
  clock.now += HOUR;
  expect(await expire(service, 1)).toBe(1);
  expect(JSON.stringify(await wholeTable(service))).not.toContain('Gone-Id');
});

it('stops when it is told to', async () => {
  const service = await startService();
  await storeGames(service, [{}]);
  const stop = new AbortController();
  const stopAtTheWait = (name, { Key }) => {
    // It has erased, and is about to wait a minute.
    if (name === 'GetItem' && Key.pk.S.startsWith('room#')) stop.abort();
  };
  expect(await runJob(service, 1, stopAtTheWait, stop.signal)).toEqual({
    deleted: 1,
    errors: [],
    isDone: false,
  });
});

it.each([
  [null, 'Games are kept until the operator deletes them.'],
  [90, 'Games are kept for 90 days, and deleted within two more.'],
])('tells anyone that keepDays is %s', async (keepDays, line) => {
  const { get, client } = await startService({ access: 'private', keepDays });
  expect((await get('/settings')).body).toEqual({ timeZone: 'UTC', keepDays, chatLanguage: 'en' });
  for (const style of [undefined, 'line']) {
    const { text } = await client.chat({ text: 'privacy', player: 'Ada', style });
    expect(text).toContain(line);
    expect(text).toContain('35 days more.');
  }
});
