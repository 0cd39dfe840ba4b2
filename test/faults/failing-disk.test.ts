import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ScanCommand } from '@aws-sdk/client-dynamodb';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startEmbeddedStore } from '../../bin/local/embedded-store.js';
import { loadGame } from '../../functions/shared/store/items/game.js';
import { createClient } from '../../lib/index.js';
import { CLI, scratchFolder, serve, start } from '../support/processes.js';
import { atOnce, collect } from '../support/service.js';
import { storeGames, tableOf } from '../support/stored-games.js';

const HAS_PRLIMIT = !spawnSync('prlimit', ['--version']).error;
const UNAVAILABLE = { status: 503, code: 'store_unavailable' };

/** `passline serve`, where no file can grow beyond so many blocks of 512 bytes. */
const startLimited = (DATA_DIR, blocks) =>
  start('sh', ['-c', `ulimit -S -f ${blocks} && exec "$@"`, 'sh', process.execPath, CLI, 'serve'], {
    env: { PORT: '0', DATA_DIR },
  });

/** A service that was played on until its log could not grow, with the games it acknowledged. */
async function filledService(DATA_DIR) {
  const running = startLimited(DATA_DIR, 100);
  await vi.waitFor(() => expect(running.output.stdout).toContain('curl'), { timeout: 60_000 });
  const [url] = /http:\S+/.exec(running.output.stdout);
  const client = createClient({ url, retries: 0 });
  const games = [];
  await atOnce(8, async () => {
    const playOn = async () => {
      for (let turn = 0; turn < 200; turn++) games.push(await client.play());
    };
    await expect(playOn()).rejects.toMatchObject(UNAVAILABLE);
  });
  expect(games).not.toEqual([]);
  return { ...running, client, games };
}

async function expectListed({ client }, games) {
  expect(await collect(client.games())).toEqual(expect.arrayContaining(games));
}

async function stderrAfterKill({ child, ended }) {
  child.kill('SIGKILL');
  return (await ended).stderr.trimEnd().split('\n');
}

it('refuses writes on a full disk, says so once, serves reads and loses nothing', async () => {
  const DATA_DIR = scratchFolder();
  const service = await filledService(DATA_DIR);
  await expect(service.client.play()).rejects.toMatchObject(UNAVAILABLE);
  await expectListed(service, service.games);
  expect((await service.client.stats()).games).toBeGreaterThanOrEqual(service.games.length);
  expect(await stderrAfterKill(service)).toEqual([
    expect.stringContaining(`${DATA_DIR} cannot be written`),
  ]);
  await expectListed(await serve({ DATA_DIR }), service.games);
});

// Node cannot raise the limit of a running process. The next test resumes writes without that.
it.runIf(HAS_PRLIMIT)('keeps the games that are played after space returns', async () => {
  const DATA_DIR = scratchFolder();
  const service = await filledService(DATA_DIR);
  execFileSync('prlimit', [`--pid=${service.child.pid}`, '--fsize=100000000:']);
  for (let turn = 0; turn < 40; turn++) service.games.push(await service.client.play());
  expect(await stderrAfterKill(service)).toHaveLength(1);
  await expectListed(await serve({ DATA_DIR }), service.games);
});

it('writes again when its folder can be written again, and tells of each outage', async () => {
  const told = vi.spyOn(console, 'error').mockImplementation(() => {});
  const folder = scratchFolder();
  const [home, away] = [join(folder, 'leveldb'), join(folder, 'away')];
  const store = await startEmbeddedStore(folder);
  const games = [];
  for (const outage of [1, 2]) {
    // Unlike a change of mode, this stops root too. The filler makes the next write need a new log.
    renameSync(home, away);
    await store.db.put('filler', 'x'.repeat(5_000_000));
    await expect(storeGames(store, [{}])).rejects.toMatchObject({ code: 'store_unavailable' });
    renameSync(away, home);
    games.push(...(await storeGames(store, [{}])));
    expect(told).toHaveBeenCalledTimes(outage);
  }
  await store.close();

  const { connection, close } = await startEmbeddedStore(folder);
  onTestFinished(close);
  for (const game of games) expect(await loadGame(tableOf(connection), game.id)).toEqual(game);
});

/** Stores games that the next start moves to a table file, and gives one of them. */
async function storeInTable(DATA_DIR) {
  const store = await startEmbeddedStore(DATA_DIR);
  const [game] = await storeGames(store, Array(100).fill({}));
  await store.close();
  return game;
}

function corruptRoomIndex(DATA_DIR) {
  // The table's first block holds the oldest entries of the room's index, and no item.
  const folder = join(DATA_DIR, 'leveldb');
  const table = readdirSync(folder).find((name) => name.endsWith('.ldb'));
  writeFileSync(join(folder, table), Buffer.alloc(100, 255), { flag: 'r+' });
}

it('answers 503 for a block that turns corrupt, and serves the rest', async () => {
  const DATA_DIR = scratchFolder();
  const game = await storeInTable(DATA_DIR);
  const service = await serve({ DATA_DIR });
  corruptRoomIndex(DATA_DIR);
  await expect(service.client.stats()).rejects.toMatchObject(UNAVAILABLE);
  expect(await service.client.getGame(game.id)).toEqual(game);
  expect(await stderrAfterKill(service)).toEqual([
    expect.stringContaining(`${DATA_DIR} is damaged`),
  ]);
});

it('answers 500 to a scan that meets a corrupt block', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const DATA_DIR = scratchFolder();
  await storeInTable(DATA_DIR);
  const { connection, close } = await startEmbeddedStore(DATA_DIR);
  onTestFinished(close);
  corruptRoomIndex(DATA_DIR);
  const scan = new ScanCommand({ TableName: connection.tableName, IndexName: 'byRoom', Limit: 1 });
  await expect(connection.client.send(scan)).rejects.toMatchObject({ name: 'InternalServerError' });
});

it('compacts no block that has turned corrupt, so that the next start still finds it', async () => {
  const DATA_DIR = scratchFolder();
  await storeInTable(DATA_DIR);
  const store = await startEmbeddedStore(DATA_DIR);
  corruptRoomIndex(DATA_DIR);
  await expect(store.compact()).rejects.toThrow('.ldb is corrupt');
  await store.close();
  await expect(startEmbeddedStore(DATA_DIR)).rejects.toThrow('is damaged');
});

it('exits, and spoils nothing, when the disk fills up during its first start', async () => {
  const DATA_DIR = scratchFolder();
  const { code, stderr } = await startLimited(DATA_DIR, 1).ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining(`${DATA_DIR} cannot be written`)]);
  expect((await (await serve({ DATA_DIR })).post('/games')).status).toBe(201);
});
