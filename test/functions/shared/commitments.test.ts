import { DeleteItemCommand } from '@aws-sdk/client-dynamodb';
import { expect, it, vi } from 'vitest';
import { structuredLine } from '../../../functions/shared/runtime/log.js';
import { verifyGame } from '../../../lib/index.js';
import { expectProblem } from '../../support/http.js';
import { atOnce, startService } from '../../support/service.js';
import { tableOf } from '../../support/stored-games.js';

async function committed(options) {
  const service = await startService(options);
  const promise = await service.post('/commitments');
  const { id, hash } = promise.body;
  const item = await tableOf(service.connection).get(`commitment#${id}`);
  const play = (fields, headers) =>
    service.post('/games', { commitment: id, clientSeed: 'mine', ...fields }, headers);
  return { ...service, promise, id, hash, item, seed: item.seed.S, play };
}

const anHourPasses = () => vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);

it('promises a seed for an hour, and shows it only in the stored game', async () => {
  const { promise, id, hash, seed, item, play, get, games, log } = await committed();
  expect(promise.status).toBe(201);
  expect(promise.body).toEqual({
    id,
    hash,
    expiresAt: new Date(item.expiresAt.N * 1000).toISOString(),
  });
  expect(Math.round((item.expiresAt.N - Date.now() / 1000) / 600)).toBe(6);
  expect((await get(`/games/${id}`)).status).toBe(404);
  expect(await games()).toEqual([]);

  const { body: game } = await play();
  expect(game.proof).toEqual({ hash, serverSeed: seed, clientSeed: 'mine' });
  expect(await verifyGame(game, { hash, clientSeed: 'mine' })).toEqual({ valid: true });
  expect(await games()).toEqual([game]);
  expect(log.map((record) => structuredLine(record, 'test')).join()).not.toContain(seed);
});

it('gives one game to fifty racing client seeds; the rest learn nothing', async () => {
  const { play, games, seed } = await committed();
  const answers = await atOnce(50, (n) =>
    play({ clientSeed: `seed ${n}` }, { 'idempotency-key': `k${n}` }),
  );
  const losers = answers.filter(({ status }) => status !== 201);
  expect(losers).toHaveLength(49);
  const [game, ...others] = await games();
  expect(others).toEqual([]);
  for (const loser of losers) {
    expectProblem(loser, 409, 'commitment_used');
    expect(JSON.stringify(loser)).not.toMatch(new RegExp(`${seed}|${game.id}|rolls`));
  }
});

it('repeats its game to the same request alone, even after the TTL has cleared it', async () => {
  const { play, connection, item } = await committed();
  const { body: game } = await play({ player: 'Ada' });
  const checkRepeats = async () => {
    const again = await play({ player: 'ADA' }, { 'idempotency-key': 'new' });
    expect(again).toMatchObject({
      status: 201,
      body: game,
      headers: { 'idempotent-replayed': 'true' },
    });
    for (const other of [
      { player: 'Bob' },
      {},
      { player: 'Ada', room: 'den' },
      { player: 'Ada', clientSeed: 'x' },
    ]) {
      expectProblem(await play(other), 409, 'commitment_used');
    }
  };
  await checkRepeats();
  anHourPasses();
  await checkRepeats();
  await connection.client.send(
    new DeleteItemCommand({ TableName: connection.tableName, Key: { pk: item.pk } }),
  );
  await checkRepeats();
});

it('refuses one that is unknown, or expired unused', async () => {
  const { play, games } = await committed();
  expectProblem(await play({ commitment: 'made up' }), 422, 'commitment_unknown');
  anHourPasses();
  expectProblem(await play(), 422, 'commitment_unknown');
  expect(await games()).toEqual([]);
});

it('is not used up by a bad request', async () => {
  const { play } = await committed();
  expectProblem(await play({ clientSeed: 'x'.repeat(129) }), 400, 'invalid_request', 'clientSeed');
  expectProblem(await play({ room: 'slack:t1' }), 403, 'forbidden');
  expect((await play({ clientSeed: ' 🎲 ' })).body.proof.clientSeed).toBe(' 🎲 ');
});

it.each([
  ['before', 'reset', 201],
  ['after', 'drop-answer', 409],
])('shows no seed and allows one game, after a failure %s the write', async (_, fault, status) => {
  const { play, proxy, games, seed } = await committed({ faulty: true });
  proxy.fault = (operation) => (operation === 'PutItem' ? fault : 'none');
  const failed = await play();
  expectProblem(failed, 503, 'store_unavailable');
  expect(failed.text).not.toContain(seed);

  proxy.fault = () => 'none';
  expect((await play({ clientSeed: 'another' })).status).toBe(status);
  expect(await games()).toHaveLength(1);
});
