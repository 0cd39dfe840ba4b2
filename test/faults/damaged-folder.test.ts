import { randomBytes } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { startEmbeddedStore } from '../../bin/local/embedded-store.js';
import { readGames } from '../../functions/shared/store/history.js';
import { passline, scratchFolder } from '../support/processes.js';
import { storeGames, tableOf } from '../support/stored-games.js';

/** A folder with `count` games in a table file, and as many in the log. They come newest first. */
async function usedFolder(count = 20) {
  const folder = scratchFolder();
  const games = [];
  for (const year of [2024, 2025]) {
    const store = await startEmbeddedStore(folder);
    const spec = (_, at) => ({ playedAt: new Date(Date.UTC(year, 0, 1, 0, 0, at)).toISOString() });
    games.push(...(await storeGames(store, Array.from({ length: count }, spec))));
    await store.close();
  }
  return { folder, games: games.reverse() };
}

async function gamesIn(folder) {
  const store = await startEmbeddedStore(folder);
  return readGames(tableOf(store.connection), {
    room: 'lobby',
    order: 'newest',
    limit: 1000,
  }).finally(store.close);
}

const namesIn = (folder) => readdirSync(join(folder, 'leveldb'));
const contentsOf = (folder) =>
  namesIn(folder).map((name) => [name, readFileSync(join(folder, 'leveldb', name), 'hex')]);

/** Rewrites the file that matches, or removes it if `change` gives nothing. */
function alter(folder, pattern, change) {
  const file = join(
    folder,
    'leveldb',
    namesIn(folder).find((name) => pattern.test(name)),
  );
  const bytes = change(readFileSync(file));
  if (bytes) writeFileSync(file, bytes);
  else rmSync(file);
}

const flip = (where) => (bytes) => bytes.map((byte, at) => (at === where(bytes) ? ~byte : byte));
const CHANGES = {
  missing: () => undefined,
  empty: () => Buffer.alloc(0),
  halved: (bytes) => bytes.subarray(0, bytes.length >> 1),
  'a byte short': (bytes) => bytes.subarray(0, -1),
  overwritten: (bytes) => bytes.fill('garbage'),
  zeroed: (bytes) => bytes.fill(0),
  'zeroed in its first half': (bytes) => bytes.fill(0, 0, bytes.length >> 1),
  'wrong in its sixth byte': flip(() => 5),
  'wrong in its middle byte': flip(({ length }) => length >> 1),
  'wrong in its last byte': flip(({ length }) => length - 1),
};
const LIKE_A_TORN_LOG = ['empty', 'halved', 'a byte short', 'zeroed'];

it.each([/CURRENT/, /MANIFEST/, /\.ldb/, /\.log/])(
  'refuses a folder with a damaged %s, and leaves it as it was',
  async (pattern) => {
    const { folder: original } = await usedFolder();
    for (const [name, change] of Object.entries(CHANGES)) {
      if (pattern.test('.log') && LIKE_A_TORN_LOG.includes(name)) continue;
      const folder = scratchFolder();
      cpSync(original, folder, { recursive: true });
      alter(folder, pattern, change);
      const before = contentsOf(folder);
      await expect(gamesIn(folder), name).rejects.toThrow(`${folder} is damaged`);
      expect(contentsOf(folder), name).toEqual(before);
    }
  },
);

it('says in one line what is damaged and what to try', async () => {
  const { folder } = await usedFolder();
  alter(folder, /CURRENT/, CHANGES.missing);
  const { code, stdout, stderr } = await passline(['serve'], { PORT: '0', DATA_DIR: folder });
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringContaining(`${folder} is damaged (CURRENT is missing). Move it aside`),
  ]);
});

it.each([
  [/\.log/, [0, 3, 7, 100]],
  [/MANIFEST/, [0]],
])('opens a folder whose %s ends in a torn record, or in zeros', async (pattern, tornLengths) => {
  for (const torn of tornLengths) {
    for (const zeros of [0, 5, 4096, 70_000]) {
      const { folder, games } = await usedFolder();
      alter(folder, pattern, (bytes) =>
        Buffer.concat([bytes, bytes.subarray(0, torn), Buffer.alloc(zeros)]),
      );
      expect(await gamesIn(folder), `${torn} bytes and ${zeros} zeros`).toEqual(games);
    }
  }
});

it('opens a folder whose first start was killed', async () => {
  // These are the bytes of the manifest that LevelDB writes for a new database.
  const manifest = Buffer.from(
    '957cb9c5220001011a6c6576656c64622e4279746577697365436f6d70617261746f72020003020400',
    'hex',
  );
  const begun = { LOG: '', LOCK: '', 'MANIFEST-000001': manifest };
  const named = { ...begun, CURRENT: 'MANIFEST-000001\n' };
  for (const files of [
    {},
    { ...begun, 'MANIFEST-000001': '' },
    { ...begun, '000001.dbtmp': '' },
    named,
    { ...named, '000003.log': '', 'MANIFEST-000002': '' },
  ]) {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'leveldb'));
    for (const [name, bytes] of Object.entries(files))
      writeFileSync(join(folder, 'leveldb', name), bytes);
    expect(await gamesIn(folder)).toEqual([]);
  }
});

it('opens a folder whose tables were merged', async () => {
  const { folder, games } = await usedFolder(200);
  const { db, close } = await startEmbeddedStore(folder);
  for (let at = 0; at < 100; at++) await db.put(`filler${at}`, randomBytes(50_000).toString('hex'));
  await db.compactRange('a', 'z');
  await close();
  expect(await gamesIn(folder)).toEqual(games);
});
