import { beforeEach, describe, expect, it } from 'vitest';
import { CHAT_BUDGET_MS, chatRoutes } from '../../../functions/chat/routes.js';
import { count } from '../../../functions/shared/counting/count.js';
import { statsFold } from '../../../functions/shared/counting/stats.js';
import { boardFold, countTallies } from '../../../functions/shared/counting/tallies.js';
import { createHandler } from '../../../functions/shared/http/handler.js';
import { deleteRoom } from '../../../functions/shared/operations/delete-room.js';
import { forget } from '../../../functions/shared/operations/forget.js';
import { structuredLine } from '../../../functions/shared/runtime/log.js';
import { toItem } from '../../../functions/shared/store/items/game.js';
import { scopeKey } from '../../../functions/shared/store/keys.js';
import { UTC } from '../../../lib/model/time-zone.js';
import { fixture, serviceAsLeftBy } from '../../released/recording.js';
import { DAY, dropPauses, MINUTE, stopClock } from '../../support/clock.js';
import { eventOf } from '../../support/event.js';
import { expectProblem } from '../../support/http.js';
import { discordCommand, telegramUpdate, toDiscord, toTelegram } from '../../support/platforms.js';
import { startService, WITH_KEY } from '../../support/service.js';
import { gameOf, LOSS, plainCount, storeGames, tableOf } from '../../support/stored-games.js';
import { keysIn, watchedTable, watchStore, wholeTable } from '../../support/table.js';

beforeEach(dropPauses);

const player = 'Ada-4711';
const NAMES = /ada-4711|lovelace/i;
const settings = { timeZone: UTC };
const KILLED = new Error('The process was killed');

const storeRoom = (service, room) =>
  storeGames(service, [
    { room, player, displayName: 'Lovelace', playedAt: '2024-12-31T12:00:00.000Z' },
    { room, player: 'Bob', totals: LOSS },
    { room, player: player.toUpperCase(), displayName: 'A. Lovelace' },
  ]);

function countEverything({ client }, room) {
  const boards = ['day', 'week', 'month', 'all'].flatMap((period) =>
    ['2024-12-31', '2025-01-01'].map((date) => client.leaderboard({ room, period, date })),
  );
  return Promise.all([
    ...boards,
    client.stats({ room }),
    client.stats({ room, player }),
    client.findPlayers({ room }),
  ]);
}

async function expectNoTrace(service, room) {
  const table = JSON.stringify(await wholeTable(service));
  expect(table).not.toMatch(NAMES);
  expect(table).not.toContain(scopeKey({ room, player }));
}

it("deletes the player's games, and leaves only a marker of each id", async () => {
  const service = await startService();
  const { client } = service;
  const [first, bobs, last] = await storeRoom(service, 'den');
  const [anonymous] = await storeGames(service, [{ room: 'den' }]);
  await countEverything(service, 'den');

  expect(await client.forget({ room: 'Den', player: ' ada-4711' })).toEqual({
    games: 2,
    done: true,
  });
  await countEverything(service, 'den');
  await expectNoTrace(service, 'den');
  for (const { id } of [first, last]) {
    expectProblem(await service.get(`/games/${id}`), 404, 'not_found');
    expect(await wholeTable(service)).toContainEqual({
      pk: { S: `game#${id}` },
      format: { N: '1' },
      spent: { BOOL: true },
    });
  }
  expect(await service.games({ room: 'den' })).toEqual([bobs, anonymous]);
  expect(await client.stats({ room: 'den' })).toEqual(plainCount([bobs, anonymous]));
  expect((await client.findPlayers({ room: 'den' })).players).toMatchObject([{ player: 'Bob' }]);
  expect(await client.forget({ room: 'den', player })).toEqual({ games: 0, done: true });

  await client.play({ room: 'den', player });
  expect((await client.stats({ room: 'den', player })).games).toBe(1);
});

describe.each([
  ['a group', { id: -5, type: 'group' }],
  ['a private chat', { id: 77, type: 'private' }],
])('a member who is forgotten in %s', (kind, chat) => {
  const room = `telegram:${chat.id}`;
  const update = (text) => telegramUpdate({ text, chat, from: { id: 77, first_name: 'Lovelace' } });

  it('comes back by no repeated message, and by no old export', async () => {
    const service = await startService();
    const messages = ['/play', '/play 3', '/play 10'].map(update);
    for (const message of messages) await toTelegram(service, message);
    const exported = await service.games({ room });
    await toTelegram(service, update('/forget me'));
    // Deleting the room later does not undo it.
    await service.client.deleteRoom(room);

    for (const message of messages)
      expect((await toTelegram(service, message)).body.text).toContain('you were forgotten');
    expect(await service.client.importGames(exported)).toEqual({ imported: 0, present: 10 });
    expect(JSON.stringify(await wholeTable(service))).not.toMatch(NAMES);
  });

  it('keeps later games when that message comes again', async () => {
    const clock = stopClock();
    const service = await startService();
    const say = async (message) => (await toTelegram(service, message)).body.text;
    const [withNone, withTen] = ['/forget me', '/forget me'].map(update);
    expect(await say(withNone)).toBe('Nothing here is stored about you.');
    await say(update('/play 10'));
    expect(await say(withNone)).toContain('Any games since then are kept');
    expect(await say(withTen)).toContain('10 games deleted');
    clock.now += DAY;
    await say(update('/play 3'));
    expect(await say(withTen)).toContain('Any games since then are kept');
    expect(await service.games({ room })).toHaveLength(3);
  });

  it('is logged without their name or id', async () => {
    const service = await startService();
    for (const text of ['/forget me', '/play', '/forget me'])
      await toTelegram(service, update(text));
    const lines = service.log.map((record) => JSON.parse(structuredLine(record, 'test')));
    const where = kind === 'a group' ? room : kind;
    expect(lines.map(({ forgottenIn }) => forgottenIn)).toEqual([undefined, undefined, where]);
    expect(JSON.stringify(lines)).not.toMatch(/Lovelace|telegram:77|"77"/);
  });
});

it("logs a route's pattern, since its path can name a private chat", async () => {
  const { send, log } = await startService();
  await send('DELETE', '/rooms/telegram:77', undefined, WITH_KEY);
  await send('PUT', '/rooms/telegram:77/keys');
  await send('GET', '/room/telegram:77');
  expect(log.map(({ path }) => path)).toEqual(['/rooms/{room}', '/rooms/{room}/keys', undefined]);
});

it("logs no name of a Discord user's direct messages", async () => {
  const service = await startService();
  const alone = { guild_id: undefined, member: undefined, user: { id: '7' } };
  await toDiscord(service, discordCommand(alone));
  await toDiscord(
    service,
    discordCommand({ ...alone, type: 3, data: { custom_id: 'confirm forget' } }),
  );
  expect(service.log.at(-1).forgottenIn).toBe('a private chat');
});

it('finishes when a message that failed comes again, and gives no second try meanwhile', async () => {
  stopClock();
  const service = await startService();
  const say = (text, messageId) => service.client.chat({ text, player, messageId });
  await say('play 3');
  let markers = 0;
  watchStore(service, (_, { Item }) => {
    if (Item?.spent && markers++ > 0) throw KILLED;
  });
  await expect(say('forget me', 1)).rejects.toMatchObject({ status: 500 });
  watchStore(service);
  expect((await say('play')).games).toEqual([]);
  for (const _delivery of ['second', 'third'])
    expect((await say('forget me', 1)).data).toEqual({ games: 2, done: true });
  expect(await service.games()).toEqual([]);
});

it('deletes a game that is played while it closes the day', async () => {
  stopClock();
  const service = await startService();
  const say = (text) => service.client.chat({ text, player });
  await say('play');
  let closings = 0;
  watchStore(service, async (name, { Item }) => {
    if (Item?.isClosed && closings++ === 0) await say('play 3');
    return name === 'Query' ? { Items: [] } : undefined;
  });
  expect((await say('forget me')).data).toEqual({ games: 4, done: true });
});

it('takes one message after a slow cold start', async () => {
  const clock = stopClock();
  const service = await startService();
  await storeRoom(service, 'lobby');
  const event = eventOf('POST', `/chat?text=forget+me&player=${player}`, '', WITH_KEY);
  clock.now += 1300;
  const { body } = await createHandler(chatRoutes(), service.runtime, CHAT_BUDGET_MS)(event);
  expect(JSON.parse(body).data).toEqual({ games: 2, done: true });
});

it('refuses a shown name that no player could have forgotten, but imports one', async () => {
  const { post, client, games } = await startService();
  for (const body of [{ displayName: 'Ada' }, { displayName: 'Ada', player: null }])
    expectProblem(await post('/games', body), 400, 'invalid_request', 'needs a "player"');
  const stored = gameOf({ displayName: 'Ada' });
  await client.importGames([stored]);
  expect(await games()).toEqual([stored]);
});

it('reaches what the first release stored, and keeps its retry key used', async () => {
  const service = await serviceAsLeftBy('release-1');
  const scope = { room: 'lobby', player: 'Zoë' };
  const checkpoint = fixture('format-1').items.find(({ scope }) => scope);
  const Item = {
    ...checkpoint,
    pk: { S: `checkpoint#${scopeKey(scope)}` },
    scope: { S: 'lobby Zoë' },
  };
  await tableOf(service.connection).put({ Item });
  await service.client.forget(scope);
  await expect(service.client.play({ ...scope, idempotencyKey: 'first' })).rejects.toMatchObject({
    status: 410,
    code: 'game_deleted',
  });
  expect(JSON.stringify(await wholeTable(service))).not.toContain('Zoë');
});

describe.each([
  [
    'forgetting',
    (table, room) => forget.run({ table, caller: {}, settings, notes: {} }, { room, player }),
  ],
  ['deleting the room', (table, room) => deleteRoom.run({ table, settings }, { room })],
])('%s', (_, erase) => {
  it('is complete when it is killed before any one call, counted meanwhile, and sent again', {
    tags: 'thorough',
  }, async () => {
    const clock = stopClock();
    const service = await startService();
    let wasKilled = true;
    let step = 0;
    for (; wasKilled; step++) {
      const room = `room${step}`;
      await storeRoom(service, room);
      await countEverything(service, room);
      const dying = watchedTable(service, (_name, _input, number) => {
        if (number >= step) throw KILLED;
      });
      wasKilled = await erase(dying, room).then(
        () => false,
        () => true,
      );
      clock.now += 2 * MINUTE;
      await countEverything(service, room);
      expect((await erase(tableOf(service.connection), room)).done).toBe(true);
      await expectNoTrace(service, room);
    }
    expect(step).toBeGreaterThan(4);
  });

  it.each([
    ['a board', (table, room) => countTallies(table, boardFold(room, 'all', '2026', UTC))],
    ['their stats', (table, room) => count(table, statsFold({ room, player }))],
  ])(
    'is complete when it comes before any one call of the counting of %s',
    { tags: 'thorough' },
    async (_, counting) => {
      const service = await startService();
      for (const isCountedBefore of [false, true]) {
        let step = 0;
        for (let wasReached = true; wasReached; step++) {
          const room = `room${step}${isCountedBefore}`;
          await storeRoom(service, room);
          if (isCountedBefore) await counting(tableOf(service.connection), room);
          await storeGames(service, [{ room, player, playedAt: '2025-02-01T00:00:00.000Z' }]);
          wasReached = false;
          const overtaken = watchedTable(service, async (_name, _input, number) => {
            // Were the counting killed here, it could tidy nothing away.
            if (number > step + 1)
              expect(JSON.stringify(await wholeTable(service))).not.toMatch(NAMES);
            if (number !== step) return;
            wasReached = true;
            await erase(tableOf(service.connection), room);
          });
          await counting(overtaken, room);
          if (!wasReached) await erase(tableOf(service.connection), room);
          await expectNoTrace(service, room);
        }
        expect(step).toBeGreaterThan(5);
      }
    },
  );

  it('saves nothing that a lagging index still shows', async () => {
    const service = await startService();
    const Items = (await storeRoom(service, 'den')).map(toItem);
    await erase(tableOf(service.connection), 'den');
    watchStore(service, (name) => (name === 'Query' ? { Items } : undefined));
    await countEverything(service, 'den');
    await expectNoTrace(service, 'den');
  });
});

it('deletes the games, counts and keys of one room alone', async () => {
  const service = await startService();
  const [other] = await storeGames(service, [{ room: 'other' }]);
  await storeRoom(service, 'my-den');
  await countEverything(service, 'my-den');
  const { key } = await service.client.createKey('my-den', { can: 'play' });

  expect((await service.send('DELETE', '/rooms/My-Den', undefined, WITH_KEY)).body).toEqual({
    games: 3,
    done: true,
  });
  expect((await keysIn(service, '')).sort()).toEqual([
    `game#${other.id}`,
    expect.stringMatching(/^room#\w+$/),
  ]);
  expect(JSON.stringify(await wholeTable(service))).not.toMatch(/my-den|secret/);
  expectProblem(
    await service.get('/games', { authorization: `Bearer ${key}` }),
    401,
    'unauthorized',
    'revoked',
  );
});

it.each([
  ['forgetting', (client) => client.forget({ player }), 0],
  ['deleting the room', (client) => client.deleteRoom('lobby'), 1],
])('keeps a commitment used after %s', async (_, erase, imported) => {
  const { client, post, get, games } = await startService();
  const commitment = (await post('/commitments')).body.id;
  const play = (clientSeed) => post('/games', { commitment, clientSeed, player });
  const game = (await play('first')).body;
  await erase(client);
  for (const seed of ['first', 'chosen']) expectProblem(await play(seed), 409, 'commitment_used');
  expectProblem(await get(`/games/${game.id}`), 404, 'not_found');
  expect(await client.importGames([game])).toEqual({ imported, present: 1 - imported });
  expect(await games()).toEqual(imported ? [game] : []);
});

it('repeats the deletes that DynamoDB hands back', async () => {
  const service = await startService();
  await storeRoom(service, 'den');
  let batches = 0;
  watchStore(service, (name, input) =>
    name === 'BatchWriteItem' && batches++ % 2 === 0
      ? { UnprocessedItems: input.RequestItems }
      : undefined,
  );
  await service.client.deleteRoom('den');
  expect(await keysIn(service, 'game#')).toEqual([]);
});

describe("a Telegram user's private chat", () => {
  const id = 5550001137;
  const room = `telegram:${id}`;
  const say = async (service, text) => {
    const sender = { chat: { id, type: 'private' }, from: { id, first_name: 'Ada' } };
    return (await toTelegram(service, telegramUpdate({ ...sender, text }))).body.text;
  };

  it.each([
    [
      'they ask',
      async (service) => expect(await say(service, '/forget me')).toContain('3 games deleted'),
    ],
    ['the operator asks', ({ client }) => client.forget({ room, player: ` ${id}` })],
  ])('leaves their id nowhere when %s', async (_, ask) => {
    const service = await startService();
    // The first is as an earlier release's forgetting left it.
    await storeGames(service, [{ room }, { room, player: String(id) }]);
    await say(service, '/play');
    await countEverything(service, room);
    const key = /plrk_[\w-]+/.exec(await say(service, '/link'))[0];

    await ask(service);
    expect(JSON.stringify(await wholeTable(service))).not.toContain(String(id));
    expect((await service.client.listRooms()).rooms).toEqual([]);
    expect((await service.get('/games', { authorization: `Bearer ${key}` })).status).toBe(401);
    expect(await say(service, '/forget me')).toContain('Nothing here is stored about you');
  });

  it.each([
    ['telegram:-100123', '-100123'],
    ['telegram:55', '5'],
    ['discord:55', '55'],
    ['55', '55'],
  ])('is not what %s is to the player %s', async (room, player) => {
    const service = await startService();
    await storeGames(service, [
      { room, player },
      { room, player: 'Bob' },
    ]);
    await service.client.forget({ room, player });
    expect(await service.games({ room })).toMatchObject([{ player: 'Bob' }]);
  });
});
