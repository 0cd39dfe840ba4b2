import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { storeGameOnce } from '../../functions/shared/store/items/game.js';
import { createClient } from '../../lib/index.js';
import { expectProblem } from '../support/http.js';
import { PLATFORMS } from '../support/platforms.js';
import { atOnce, startService } from '../support/service.js';
import { connectTo } from '../support/store.js';
import { gameOf, tableOf } from '../support/stored-games.js';

const inTurn =
  (...faults) =>
  () =>
    faults.shift() ?? 'none';
const KEYED = { 'idempotency-key': 'k' };

it.each(['drop-answer', 'reset', 'throttle', 'stall'])(
  'rides out one %s with one game, not called a replay',
  async (fault) => {
    const { proxy, post, games, log } = await startService({ faulty: true });
    proxy.fault = inTurn(fault);
    const { status, headers, body } = await post('/games');
    expect([status, headers['idempotent-replayed']]).toEqual([201, undefined]);
    expect(proxy.requests).toHaveLength(2);
    expect(log[0].outcomes).toEqual([body.outcome]);
    expect(await games()).toEqual([body]);
  },
);

it.each([
  ['drop-answer', 'true'],
  ['half-answer', 'true'],
  ['reset', undefined],
  ['throttle', undefined],
  ['stall', undefined],
])('answers a lasting %s with a 503, and recovers by itself', async (fault, replayed) => {
  const { proxy, post, games } = await startService({ faulty: true });
  proxy.fault = () => fault;
  expectProblem(await post('/games', {}, KEYED), 503, 'store_unavailable');

  proxy.fault = () => 'none';
  const { headers, body } = await post('/games', {}, KEYED);
  expect(headers['idempotent-replayed']).toBe(replayed);
  expect(await games()).toEqual([body]);
});

it('neither doubles nor loses a game in a storm of faults', async () => {
  const { proxy, url, games } = await startService({ faulty: true });
  proxy.fault = inTurn(
    ...fc.sample(fc.constantFrom('none', 'drop-answer', 'reset', 'throttle'), 120),
  );
  const client = createClient({ url, retries: 120 });
  const played = await atOnce(60, () => client.play());
  const byId = (a, b) => a.id.localeCompare(b.id);
  expect((await games()).sort(byId)).toEqual(played.sort(byId));
});

it('does not retry a write that it has given up on, which might land long afterwards', async () => {
  const { proxy, games } = await startService({ faulty: true });
  proxy.fault = inTurn('stall');
  const connection = connectTo(proxy.url, 500);
  const send = vi.spyOn(connection.client, 'send');
  await expect(storeGameOnce(tableOf(connection, 100), gameOf())).rejects.toMatchObject({
    code: 'store_unavailable',
  });
  await expect(send.mock.results[0].value).rejects.toThrow('aborted');
  expect(await games()).toEqual([]);
});

it.each(['stall', 'throttle'])('tells each chat honestly of a %s', async (fault) => {
  const service = await startService({ faulty: true });
  service.proxy.fault = () => fault;
  await Promise.all(
    PLATFORMS.map(async ({ say }) => {
      const [played, listed] = await Promise.all([say(service, ''), say(service, 'history')]);
      expect([played.status, listed.status]).toEqual([200, 200]);
      expect(played.said).toMatch(/not answering.*may not have been saved/s);
      expect(played.said).not.toMatch(/You (win|lose)/);
      expect(listed.said).toBe('The store is not answering. Try again shortly.');
    }),
  );
});
