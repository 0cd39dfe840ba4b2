import { describe, expect, it } from 'vitest';
import { fixture, serviceAsLeftBy } from '../../released/recording.js';
import { MINUTE, stopClock } from '../../support/clock.js';
import { expectProblem } from '../../support/http.js';
import { collect, startService, WITH_KEY } from '../../support/service.js';
import { gameOf, LONGEST, LOSS, storeGames } from '../../support/stored-games.js';
import { itemsRead, watchStore, wholeTable } from '../../support/table.js';

describe('the list of rooms', () => {
  it("finds the first release's rooms", async () => {
    const { client } = await serviceAsLeftBy('release-1');
    const latest = (room) =>
      fixture('format-1').games.findLast((game) => game.room === room).playedAt;
    const rooms = await collect(client.rooms());
    expect(rooms.sort((a, b) => a.room.localeCompare(b.room))).toEqual(
      ['lobby', 'slack:t1'].map((room) => ({ room, lastPlayedAt: latest(room) })),
    );
  });

  it('pages without gap or repeat, at two reads a room', async () => {
    const service = await startService();
    const names = ['-', '_a', 'a', 'a-', 'aa', 'telegram:-1'];
    await storeGames(
      service,
      names.flatMap((room) => Array(8).fill({ room })),
    );
    await service.client.createKey('no-games', { can: 'read' });
    const calls = watchStore(service);
    const first = await service.client.listRooms({ limit: 3 });
    const second = await service.client.listRooms({ limit: 3, cursor: first.nextCursor });
    expect([...first.rooms, ...second.rooms].map(({ room }) => room).sort()).toEqual(names);
    expect([second.nextCursor, itemsRead(calls)]).toEqual([null, 13]);
    expectProblem(
      await service.get(`/rooms?cursor=${first.nextCursor}A`, WITH_KEY),
      400,
      'invalid_request',
      'cursor',
    );
  });
});

it('deletes nothing when a path has lost its room', async () => {
  const service = await startService();
  await storeGames(service, [{ room: 'keys' }]);
  const remove = (path) => fetch(service.url + path, { method: 'DELETE', headers: WITH_KEY });
  expect((await remove('/rooms//keys')).status).toBe(400);
  expect(await service.games({ room: 'keys' })).toHaveLength(1);
  expect(await (await remove('//rooms/keys/')).json()).toEqual({ games: 1, done: true });
});

describe('an import', () => {
  it('keeps each game whole, with its retry key, and leaves one that is there', async () => {
    const { games } = fixture('format-1');
    stopClock('2027-01-01');
    const { client } = await startService();
    expect(await client.importGames(games)).toEqual({ imported: games.length, present: 0 });
    expect(await client.importGames(games.map((game) => ({ ...game, player: 'Other' })))).toEqual({
      imported: 0,
      present: games.length,
    });
    for (const game of games) expect(await client.getGame(game.id)).toEqual(game);
    expect(await client.play({ player: 'Zoë', idempotencyKey: 'first' })).toEqual(games[0]);
  });

  it('takes a hundred of the largest games in one request, and no more', async () => {
    const { post } = await startService();
    const name = '🎲'.repeat(64);
    const games = Array.from({ length: 101 }, () =>
      gameOf({ player: name, displayName: name, totals: LONGEST }),
    );
    expectProblem(await post('/imports', { games }, WITH_KEY), 400, 'invalid_request', 'up to 100');
    expect((await post('/imports', { games: games.slice(1) }, WITH_KEY)).body).toEqual({
      imported: 100,
      present: 0,
    });
  });

  it('says which game is false and why, and stores none', async () => {
    const { proof } = await (await startService()).client.playVerified();
    const service = await startService();
    const loss = gameOf({ totals: LOSS });
    for (const [cause, change] of [
      ['outcome should be "lose"', { outcome: 'win' }],
      ['goal should be 6', { goal: null }],
      ['score should be', { score: loss.score.with(5, 2) }],
      ['stop before it is decided', { rolls: [[3, 3]] }],
      ['rolls should be', { rolls: [...loss.rolls, [1, 1]] }],
      ['text does not match', { text: 'You win' }],
      ['contradicts its proof', { proof: { ...proof, hash: '0'.repeat(64) } }],
      ['contradicts its proof', { ...gameOf({ totals: LONGEST }), proof }],
      ['.rolls.0.0"', { rolls: [[7, 0]] }],
      ['.id" must be', { id: 'room#1' }],
      ['.room" must be', { room: 'irc:1' }],
      ['.player" must be', { player: 'a\nb' }],
      ['.bet" is not a known', { bet: 5 }],
    ]) {
      const response = await service.post(
        '/imports',
        { games: [gameOf(), { ...loss, ...change }] },
        WITH_KEY,
      );
      expectProblem(response, 400, 'invalid_request', cause);
      expect(response.body.detail).toContain('"games.1');
    }
    expect(await wholeTable(service)).toEqual([]);
  });

  it('is counted a minute later even if the index was late to show it', async () => {
    const clock = stopClock();
    const service = await startService();
    await storeGames(service, [{}]);
    const early = gameOf({ playedAt: '2020-01-01T00:00:00.000Z' });
    await service.client.importGames([early]);
    watchStore(service, (name, input) => {
      if (name === 'Query') input.ExpressionAttributeValues[':from'] = { S: '2021' };
    });
    expect((await service.client.stats()).games).toBe(1);
    watchStore(service);
    clock.now += MINUTE;
    expect((await service.client.stats()).games).toBe(2);
  });
});
