import { once } from 'node:events';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocument } from '@aws-sdk/lib-dynamodb';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder, start } from '../support/processes.js';
import { atOnce } from '../support/service.js';

const TableName = 'Passline';
const PROGRAM = `import('./test/support/store-server.ts')
  .then((module) => module.startServedStore(process.argv[1]))
  .then((store) => console.log(store.endpoint))`;

async function storeProcess(folder) {
  const running = start(process.execPath, ['--import', 'tsx', '-e', PROGRAM, folder]);
  const [line] = await once(running.child.stdout, 'data');
  const credentials = { accessKeyId: 'dummy', secretAccessKey: 'dummy' };
  const client = new DynamoDBClient({
    endpoint: line.trim(),
    region: 'local',
    credentials,
    maxAttempts: 1,
  });
  onTestFinished(() => client.destroy());
  return { ...running, client: DynamoDBDocument.from(client) };
}

/** The calls that take an item from creation to deletion, each with the item that it leaves. */
function lifeOf(client, pk) {
  const Key = { pk };
  const Item = { pk, room: 'lobby', roomPlayer: 'ada', position: pk };
  const move = {
    UpdateExpression: 'SET room = :room REMOVE roomPlayer',
    ExpressionAttributeValues: { ':room': 'den' },
  };
  const batch = (request) => client.batchWrite({ RequestItems: { [TableName]: [request] } });
  return [
    [() => client.put({ TableName, Item }), Item],
    [() => client.update({ TableName, Key, ...move }), { pk, room: 'den', position: pk }],
    [() => client.delete({ TableName, Key }), undefined],
    [() => client.put({ TableName, Item }), Item],
    [() => batch({ PutRequest: { Item: Key } }), Key],
    [() => client.put({ TableName, Item }), Item],
    [() => batch({ DeleteRequest: { Key } }), undefined],
  ];
}

it('keeps items and indexes in step when killed among updates and deletes', async () => {
  const folder = scratchFolder();
  const possible = new Map();
  for (const killAfter of [15, 24, 33, 42, 51, 60, 69, 78]) {
    const { client, child, ended } = await storeProcess(folder);
    let acknowledged = 0;
    await atOnce(12, async (worker) => {
      const pk = `${killAfter}-${worker}`;
      let last: unknown;
      for (const [call, next] of lifeOf(client, pk)) {
        possible.set(pk, [last, next]);
        if (!(await call().catch(() => false))) return;
        last = next;
        possible.set(pk, [last]);
        if (++acknowledged === killAfter) child.kill('SIGKILL');
      }
    });
    await ended;
  }

  const { client } = await storeProcess(folder);
  const scan = async (IndexName) =>
    (await client.scan({ TableName, IndexName })).Items.sort((a, b) => a.pk.localeCompare(b.pk));
  const items = await scan();
  for (const [pk, states] of possible)
    expect(states).toContainEqual(items.find((item) => item.pk === pk));
  expect(await scan('byRoom')).toEqual(items.filter(({ room }) => room));
  expect(await scan('byPlayer')).toEqual(items.filter(({ roomPlayer }) => roomPlayer));
});
