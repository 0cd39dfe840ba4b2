import { once } from 'node:events';
import { connect } from 'node:net';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocument } from '@aws-sdk/lib-dynamodb';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startEmbeddedStore } from '../../../bin/local/embedded-store.js';
import { readGames } from '../../../functions/shared/store/history.js';
import { loadGame } from '../../../functions/shared/store/items/game.js';
import { scratchFolder } from '../../support/processes.js';
import { gameOf, storeGames, tableOf } from '../../support/stored-games.js';

const LOBBY = { room: 'lobby', order: 'newest', limit: 1000 };

async function started() {
  const store = await startEmbeddedStore();
  onTestFinished(store.close);
  return { ...store, table: tableOf(store.connection) };
}

it('writes an item and its index entries together', async () => {
  const store = await started();
  // As if it were killed after the indexes: dynalite's own write of the item never happens.
  vi.spyOn(store.db, 'put').mockImplementation((_key, _value, done) => done());
  const [game] = await storeGames(store, [{ player: 'Ada' }]);
  expect(await loadGame(store.table, game.id)).toEqual(game);
  expect(await readGames(store.table, LOBBY)).toEqual([game]);
  expect(await readGames(store.table, { ...LOBBY, player: 'Ada' })).toEqual([game]);
});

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
  const store = await startEmbeddedStore(scratchFolder());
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
    // As if it were killed after the first write: no later one happens.
    const batches = vi.spyOn(db, 'batch');
    for (const name of ['put', 'del'])
      vi.spyOn(db, name).mockImplementation((...args) => args.at(-1)());
    await change(client);
    expect(batches).toHaveBeenCalledTimes(1);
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

it('survives a request that is cut off in mid-body', async () => {
  const store = await started();
  const socket = connect(new URL(store.endpoint).port, '127.0.0.1');
  socket.write('POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 100\r\n\r\n{');
  const [request] = await once(store.server, 'request');
  socket.destroy();
  await new Promise((closed) => request.on('close', closed));
  expect(await readGames(store.table, LOBBY)).toEqual([]);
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

it('is closed to web pages', async () => {
  const store = await started();
  for (const method of ['OPTIONS', 'POST']) {
    const response = await fetch(store.endpoint, {
      method,
      headers: { origin: 'https://other.example' },
    });
    expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([
      403,
      null,
    ]);
  }
});
