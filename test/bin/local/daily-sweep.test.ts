import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { sweepDaily } from '../../../bin/local/daily-sweep.js';
import { startEmbeddedStore } from '../../../bin/local/embedded-store.js';
import { deleteGame } from '../../../functions/shared/store/items/game.js';
import { DAY, replacePauses, stopClock } from '../../support/clock.js';
import { scratchFolder } from '../../support/processes.js';
import { startService } from '../../support/service.js';
import { storeGames, tableOf } from '../../support/stored-games.js';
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
  const job = sweepDaily(service, stop.signal);
  const others = async () => (await keysIn(service, '')).filter((key) => !key.startsWith('game#'));
  await vi.waitUntil(async () => (await others()).length === 1, 60_000);
  stop.abort();
  await job;
  expect(await others()).toEqual([`commitment#${id}`]);
  expect(await keysIn(service, 'game#')).toHaveLength(460);
});

it.each([
  ['clears a deleted name from the files', 1e9, false],
  ['leaves the files, and says so, on a disk without room for a copy', 100, true],
])('%s', async (_, bavail, isLeft) => {
  const folder = scratchFolder();
  const store = await startEmbeddedStore(folder);
  onTestFinished(store.close);
  // LevelDB compresses its tables, which leaves text without repeats as it is.
  const name = 'Qx7Zj2Kw9Vb4';
  const [game] = await storeGames(store, [{ player: 'u1', displayName: `(${name})` }, {}]);
  await deleteGame(tableOf(store.connection), game);

  const told = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(fs, 'statfsSync').mockReturnValue({ bavail, bsize: 1 });
  syncBuiltinESMExports();
  const stop = new AbortController();
  let days = 0;
  replacePauses(async () => ++days > 1 && stop.abort());
  onTestFinished(() => vi.restoreAllMocks() && syncBuiltinESMExports());
  await sweepDaily(store, stop.signal);

  const files = fs
    .readdirSync(join(folder, 'leveldb'))
    .map((file) => join(folder, 'leveldb', file));
  expect(files.some((file) => fs.readFileSync(file).includes(name))).toBe(isLeft);
  expect(told.mock.calls.flat()).toEqual(isLeft ? [expect.stringContaining('1 MB')] : []);
});
