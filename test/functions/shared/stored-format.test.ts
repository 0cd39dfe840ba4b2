// The fixture is what a release stored. It is never edited: a new format gets a new file.
import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { verifyGame } from '../../../lib/index.js';
import { itemSize } from '../../support/item-size.js';
import { startService } from '../../support/service.js';
import { LONGEST, plainCount, storeGames, tableOf } from '../../support/stored-games.js';

const { items, games, unusedCommitment } = JSON.parse(
  readFileSync('test/fixtures/format-1.json', 'utf8'),
);

async function holding(stored) {
  const service = await startService();
  for (const Item of stored) await tableOf(service.connection).put({ Item });
  return service;
}

it('opens every game of format 1 whole, by id, room and player', async () => {
  const service = await holding(items);
  for (const game of games) {
    expect(await service.client.getGame(game.id)).toEqual(game);
    expect(
      await service.games({ room: game.room, player: game.player?.toUpperCase() }),
    ).toContainEqual(game);
  }
  expect(await verifyGame(games.find(({ proof }) => proof))).toEqual({ valid: true });
});

it('honours its retry keys and commitments', async () => {
  const { client, post } = await holding(items);
  expect(await client.play({ player: 'Zoë', idempotencyKey: 'first' })).toEqual(games[0]);
  vi.spyOn(Date, 'now').mockReturnValue(Date.parse(unusedCommitment.expiresAt) - 1);
  const { body } = await post('/games', { commitment: unusedCommitment.id, clientSeed: 'later' });
  expect(body.proof.hash).toBe(unusedCommitment.hash);
});

it('reads its checkpoint', async () => {
  const { client } = await holding(items.filter(({ pk }) => pk.S.startsWith('checkpoint#')));
  expect(await client.stats()).toEqual(
    plainCount(games.filter(({ room }) => room === 'lobby').reverse()),
  );
});

it("reads its rooms' keys, epochs, boards and deleted games", async () => {
  const stored = JSON.parse(readFileSync('test/fixtures/format-1-rooms.json', 'utf8'));
  vi.spyOn(Date, 'now').mockReturnValue(Date.parse(stored.storedAt));
  const { get, post } = await holding(stored.items);
  const read = async (path) => (await get(path, { authorization: `Bearer ${stored.key}` })).body;
  expect(await read('/leaderboard?period=week&date=2025-01-01')).toMatchObject(stored.board);
  expect(await read('/stats?player=zoë')).toEqual(stored.stats);
  expect((await post('/games', { commitment: stored.commitment, clientSeed: 'x' })).status).toBe(
    409,
  );
});

it('keeps the largest ordinary game under one write unit', async () => {
  const service = await startService();
  const name = '🎲'.repeat(64);
  const [{ id }] = await storeGames(service, [
    { room: 'r'.repeat(64), player: name, displayName: name, totals: LONGEST },
  ]);
  expect(itemSize(await tableOf(service.connection).get(`game#${id}`))).toBeLessThan(1024);
});
