import { chmodSync, statSync } from 'node:fs';
import { Server, Socket } from 'node:net';
import { join } from 'node:path';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocument } from '@aws-sdk/lib-dynamodb';
import { ClassicLevel } from 'classic-level';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startEmbeddedStore } from '../../../bin/local/embedded-store.js';
import { readGames } from '../../../functions/shared/store/history.js';
import { loadGame } from '../../../functions/shared/store/items/game.js';
import { scratchFolder } from '../../support/processes.js';
import { atOnce } from '../../support/service.js';
import { startServedStore } from '../../support/store-server.js';
import { gameOf, storeGames, tableOf } from '../../support/stored-games.js';

const LOBBY = { room: 'lobby', order: 'newest', limit: 1000 };

async function started() {
  const store = await startEmbeddedStore();
  onTestFinished(store.close);
  return { ...store, table: tableOf(store.connection) };
}

const TableName = 'Passline';
const Key = { pk: 'a' };
const INDEXED = { ...Key, room: 'lobby', roomPlayer: 'ada', position: '1' };
const update = (UpdateExpression, rest) => (client) =>
  client.update({
    TableName,
    Key,
    UpdateExpression,
    ConditionExpression: 'attribute_exists(pk)',
    ...rest,
  });
const batch = (request) => (client) =>
  client.batchWrite({ RequestItems: { [TableName]: [request] } });

// Each case gives a change, and what the table, byRoom and byPlayer then hold.
const MOVED = { ...INDEXED, room: 'den' };
const ANONYMOUS = { ...Key, room: 'lobby', position: '1' };
const CHANGES = [
  [
    'SET',
    update('SET room = :room', { ExpressionAttributeValues: { ':room': 'den' } }),
    [[MOVED], [MOVED], [MOVED]],
  ],
  ['REMOVE', update('REMOVE roomPlayer'), [[ANONYMOUS], [ANONYMOUS], []]],
  ['a delete', (client) => client.delete({ TableName, Key }), [[], [], []]],
  ['a batched delete', batch({ DeleteRequest: { Key } }), [[], [], []]],
  ['a batched put', batch({ PutRequest: { Item: Key } }), [[Key], [], []]],
];

async function startedWithItem() {
  const store = await startServedStore(scratchFolder());
  onTestFinished(store.close);
  const client = DynamoDBDocument.from(
    new DynamoDBClient({
      endpoint: store.endpoint,
      region: 'local',
      credentials: { accessKeyId: 'dummy', secretAccessKey: 'dummy' },
    }),
  );
  onTestFinished(() => client.destroy());
  await client.put({ TableName, Item: INDEXED });
  const scan = async (IndexName) => (await client.scan({ TableName, IndexName })).Items;
  return {
    ...store,
    client,
    contents: () => Promise.all([undefined, 'byRoom', 'byPlayer'].map(scan)),
  };
}

it.each(CHANGES)(
  'changes an item and its index entries together in %s',
  async (_, change, after) => {
    const { db, client, contents } = await startedWithItem();
    const writes = ['_batch', '_put', '_del'].map((name) => vi.spyOn(db, name));
    await change(client);
    expect(writes.map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
    expect(await contents()).toEqual(after);
  },
);

it.each(CHANGES)('answers 500 and changes nothing when the disk fails in %s', async (_, change) => {
  const { db, client, contents } = await startedWithItem();
  const told = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(db, '_batch').mockRejectedValue(new Error('No space left on device'));
  await expect(change(client)).rejects.toMatchObject({ name: 'InternalServerError' });
  expect(told.mock.calls).toEqual([[expect.stringContaining('No space left on device')]]);
  expect(await contents()).toEqual([[INDEXED], [INDEXED], [INDEXED]]);
});

it("scans an index from a key that no item has, and closes each scan's iterator", async () => {
  const { db, client } = await startedWithItem();
  for (const pk of ['b', 'c', 'd'])
    await client.put({ TableName, Item: { ...INDEXED, pk, position: pk } });
  const opened = vi.spyOn(db, 'attachResource');
  const closed = vi.spyOn(db, 'detachResource');
  const found = [];
  for (const position of ['0', 'cc', 'z']) {
    const ExclusiveStartKey = { pk: 'none', room: 'lobby', position };
    const { Items } = await client.scan({
      TableName,
      IndexName: 'byRoom',
      Limit: 1,
      ExclusiveStartKey,
    });
    found.push(Items.map(({ pk }) => pk));
  }
  expect(found).toEqual([['a'], ['d'], []]);
  // On disk, an iterator of values wraps an iterator of entries, so each scan opens two.
  expect(opened).toHaveBeenCalledTimes(6);
  await vi.waitFor(() => expect(closed).toHaveBeenCalledTimes(6), { timeout: 60_000 });
});

it("closes each query's iterator", async () => {
  const store = await started();
  await storeGames(store, [{}, {}, {}]);
  const opened = vi.spyOn(store.db, 'attachResource');
  const closed = vi.spyOn(store.db, 'detachResource');
  await readGames(store.table, LOBBY);
  await readGames(store.table, { ...LOBBY, limit: 1 });
  expect(opened).toHaveBeenCalledTimes(2);
  await vi.waitFor(() => expect(closed).toHaveBeenCalledTimes(2), { timeout: 60_000 });
});

it('recovers a table that was left half created', async () => {
  const folder = scratchFolder();
  const { db, close } = await startEmbeddedStore(folder);
  await db.put('table~Passline', { ...(await db.get('table~Passline')), TableStatus: 'CREATING' });
  await close();

  const store = await startEmbeddedStore(folder);
  const [game] = await storeGames(store, [gameOf()]);
  expect(await loadGame(tableOf(store.connection), game.id)).toEqual(game);
  await store.close();
});

it('answers a write only once it is synced, and lets those that wait share the next sync', async () => {
  const { _batch: write } = ClassicLevel.prototype;
  const synced = [];
  const disk = vi.spyOn(ClassicLevel.prototype, '_batch');
  const store = await startEmbeddedStore(scratchFolder());
  onTestFinished(store.close);
  const batches = vi.spyOn(store.db, 'batch');
  disk.mockClear().mockImplementation(async function (operations, options) {
    // A slow disk: the first sync lasts until every other write is waiting.
    await vi.waitFor(() => expect(batches).toHaveBeenCalledTimes(10), { timeout: 60_000 });
    await write.call(this, operations, options);
    if (options.sync) synced.push(...operations.map(({ value }) => value));
  });
  await atOnce(10, async () => {
    const [{ id }] = await storeGames(store, [{}]);
    expect(synced.join()).toContain(id);
  });
  expect(disk.mock.calls.length).toBeLessThanOrEqual(2);
});

it('keeps a folder to its owner', async () => {
  const folder = join(scratchFolder(), 'data');
  const modeOf = (path) => statSync(path).mode & 0o777;
  await (await startEmbeddedStore(folder)).close();
  expect(modeOf(folder)).toBe(0o700);
  chmodSync(join(folder, 'leveldb'), 0o755);
  await (await startEmbeddedStore(folder)).close();
  expect(modeOf(join(folder, 'leveldb'))).toBe(0o700);
});

it('opens no socket', async () => {
  const sockets = [vi.spyOn(Server.prototype, 'listen'), vi.spyOn(Socket.prototype, 'connect')];
  const store = await started();
  const games = await storeGames(store, [{}]);
  expect(await readGames(store.table, LOBBY)).toEqual(games);
  for (const spy of sockets) expect(spy).not.toHaveBeenCalled();
});
