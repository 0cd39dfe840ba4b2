import { beforeEach, expect, it } from 'vitest';
import { dropPauses, MINUTE, stopClock } from '../../support/clock.js';
import { expectProblem } from '../../support/http.js';
import { PLATFORMS, slackCommand, toSlack } from '../../support/platforms.js';
import { startService, WITH_KEY } from '../../support/service.js';
import { LOSS, plainBoard, plainCount, storeGames } from '../../support/stored-games.js';
import { watchStore, wholeTable } from '../../support/table.js';

beforeEach(dropPauses);

it("merges a workspace's games into its Grid's, where its members find and forget them", async () => {
  const service = await startService();
  const { client } = service;
  const [from, to] = [PLATFORMS[0].room(), 'slack:e1'];
  const stored = await storeGames(
    service,
    Array.from({ length: 30 }, (_, at) => ({
      room: at % 3 ? from : to,
      player: at % 2 ? 'U1' : 'U2',
      displayName: at % 2 ? 'Lovelace' : null,
      ...(at % 5 === 0 && { totals: LOSS }),
    })),
  );
  const counts = async (room) => [
    await client.stats({ room }),
    (await client.leaderboard({ room, period: 'all' })).players,
  ];
  const keys = [];
  for (const room of [from, to]) {
    await counts(room);
    keys.push({ authorization: `Bearer ${(await client.createKey(room, { can: 'read' })).key}` });
  }

  const moved = await service.post('/rooms/slack:T1/move', { to: ' Slack:E1' }, WITH_KEY);
  expect([moved.status, moved.body]).toEqual([200, { games: 20, done: true }]);
  const games = stored.map((game) => ({ ...game, room: to })).reverse();
  expect(await service.games({ room: to })).toEqual(games);
  expect(await counts(to)).toEqual([plainCount(games), plainBoard(games)]);
  expect(await counts(from)).toEqual([plainCount([]), []]);
  expectProblem(await service.get('/games', keys[0]), 401, 'unauthorized', 'revoked');
  expect((await service.get('/games', keys[1])).status).toBe(200);

  const command = slackCommand({ text: 'forget me', user_id: 'U1', enterprise_id: 'E1' });
  expect((await toSlack(service, command)).body.text).toContain('15 games deleted');
  expect(JSON.stringify(await wholeTable(service))).not.toContain('Lovelace');
});

it.each([
  ['den', { to: 'DEN' }, '"to" must be another room'],
  ['den', { to: 'the club' }, '"to" must be 1 to 64'],
  ['den', {}, '"to"'],
  ['slack:t1', { to: ' E4' }, 'such as "slack:e4", so that the games stay private'],
  ['telegram:55', { to: 'lobby' }, 'so that the games stay private'],
  ['telegram:-5', { to: 'Telegram:1005' }, "one user's private chat"],
  ['den', { to: 'telegram:55' }, "one user's private chat"],
])('refuses a move of %s with %j, and changes nothing', async (room, body, cause) => {
  const service = await startService();
  const games = await storeGames(service, [{ room }]);
  const { key } = await service.client.createKey(room, { can: 'read' });
  const refused = await service.post(`/rooms/${room}/move`, body, WITH_KEY);
  expectProblem(refused, 400, 'invalid_request', cause);
  expect((await service.get('/games', { authorization: `Bearer ${key}` })).body.games).toEqual(
    games,
  );
});

it.each([
  ['a move', (client) => client.moveRoom('den', 'club')],
  [
    'an import',
    (client, game) =>
      client.deleteRoom('den').then(() => client.importGames([{ ...game, room: 'club' }])),
  ],
])('answers no retry key with a game that %s put in another room', async (_, takeAway) => {
  const clock = stopClock();
  const { client, games } = await startService();
  const who = { room: 'den', player: 'Ada' };
  for (const play of [
    () => client.play({ ...who, idempotencyKey: 'once' }),
    async () => (await client.chat({ ...who, text: 'play', messageId: 1 })).game,
  ]) {
    for (let round = 0; round < 2; round++, clock.now++) {
      const first = await play();
      await takeAway(client, first);
      const [second, third] = await Promise.all([play(), play()]);
      expect([third, await games({ room: 'den' })]).toEqual([second, [second]]);
      expect(await client.getGame(first.id)).toEqual({ ...first, room: 'club' });
    }
  }
});

/** Ada has 30 games, of which a move from den to club has taken ten before it failed. */
async function afterCutOffMove(meanwhile = () => {}) {
  const clock = stopClock();
  const service = await startService();
  await storeGames(service, Array(30).fill({ room: 'den', player: 'Ada' }));
  await storeGames(service, [{ room: 'club', player: 'Bob', playedAt: clock.ago(5 * MINUTE) }]);
  let moves = 0;
  watchStore(service, async (name, { Key }) => {
    if (name !== 'UpdateItem' || !Key.pk.S.startsWith('game#')) return;
    if (++moves > 10) throw new Error('down');
    if (moves === 1) await meanwhile(service);
  });
  await expect(service.client.moveRoom('den', 'club')).rejects.toMatchObject({ status: 500 });
  watchStore(service);
  const forget = async () =>
    (await service.post('/forget', { room: 'club', player: 'Ada' }, WITH_KEY)).body;
  return { ...service, clock, forget };
}

it('counts right after a move is cut off, though the room was counted during it', async () => {
  const { client, clock } = await afterCutOffMove(({ client }) => client.stats({ room: 'club' }));
  for (let turn = 0; turn < 3; turn++, clock.now += MINUTE)
    expect((await client.stats({ room: 'club' })).games).toBe(11);
});

it('is not done forgetting until the move into the room is', async () => {
  const { client, forget } = await afterCutOffMove();
  expect(await forget()).toEqual({ games: 10, done: false });
  await client.moveRoom('hall', 'club');
  expect(await forget()).toEqual({ games: 0, done: false });
  await client.moveRoom('den', 'club');
  expect(await forget()).toEqual({ games: 20, done: true });
});

it('deletes no later game for the repeat of a "forget me" that was not done', async () => {
  const { client } = await afterCutOffMove();
  const say = (text, messageId) => client.chat({ room: 'club', player: 'Cy', text, messageId });
  const first = await say('forget me', 1);
  await say('play 10', 2);
  expect([first.data, await say('forget me', 1)]).toEqual([{ games: 0, done: false }, first]);
});

it('is done forgetting a minute after a move was given up', async () => {
  const { clock, forget } = await afterCutOffMove();
  clock.now += MINUTE;
  expect(await forget()).toEqual({ games: 10, done: true });
});

it('is not done forgetting if a move into the room began meanwhile', async () => {
  const service = await startService();
  await storeGames(service, [{ room: 'den', player: 'Ada' }]);
  let reads = 0;
  watchStore(service, async (_, { Key }) => {
    if (Key?.pk.S.startsWith('allowance#') && reads++ === 0)
      await service.client.moveRoom('den', 'club');
  });
  const { body } = await service.post('/forget', { room: 'club', player: 'Ada' }, WITH_KEY);
  expect(body).toMatchObject({ done: false });
});

it('forgets no game of the day that has moved to another room', async () => {
  const { client, games } = await startService();
  await client.chat({ room: 'den', player: 'Ada', text: 'play 3' });
  await client.moveRoom('den', 'club');
  expect(await client.forget({ room: 'den', player: 'Ada' })).toEqual({ games: 0, done: true });
  expect(await games({ room: 'club' })).toHaveLength(3);
});
