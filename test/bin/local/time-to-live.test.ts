import { expect, it, vi } from 'vitest';
import { applyTimeToLive } from '../../../bin/local/time-to-live.js';
import { DAY, stopClock } from '../../support/clock.js';
import { startService } from '../../support/service.js';
import { storeGames } from '../../support/stored-games.js';
import { keysIn } from '../../support/table.js';

it('deletes the items that have expired, on every page, and no other', async () => {
  const clock = stopClock();
  const service = await startService();
  await storeGames(service, Array(450).fill({}));
  for (let player = 0; player < 10; player++) await service.client.chat({ text: 'play 1', player });
  await service.post('/commitments');
  clock.now += 2 * DAY + 2000;
  const { id } = (await service.post('/commitments')).body;

  const stop = new AbortController();
  const job = applyTimeToLive(service.connection, stop.signal);
  const others = async () => (await keysIn(service, '')).filter((key) => !key.startsWith('game#'));
  await vi.waitUntil(async () => (await others()).length === 1, 60_000);
  stop.abort();
  await job;
  expect(await others()).toEqual([`commitment#${id}`]);
  expect(await keysIn(service, 'game#')).toHaveLength(460);
});
