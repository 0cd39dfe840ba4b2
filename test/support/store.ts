import { randomUUID } from 'node:crypto';
import { DeleteTableCommand } from '@aws-sdk/client-dynamodb';
import { connectLocally, ensureTable, startEmbeddedStore } from '../../bin/local/embedded-store.js';
import { connect } from '../../functions/shared/aws/connect.js';
import { CALL_LIMIT_MS } from '../../functions/shared/store/table.js';

async function embeddedStore() {
  const store = await startEmbeddedStore();
  return { ...store, connectThrough: connectLocally };
}

/** The region and the dummy credentials come from the tests' environment. */
async function tableAt(endpoint) {
  const TableName = `passline-test-${randomUUID()}`;
  const connectThrough = (url, attemptMs = CALL_LIMIT_MS) =>
    connect({ tableName: TableName, url: new URL(url), attemptMs });
  const connection = connectThrough(endpoint);
  await ensureTable(connection);

  async function close() {
    connection.client.destroy();
    // A client of its own, because a test may have spied on the first.
    const { client } = connectThrough(endpoint);
    await client.send(new DeleteTableCommand({ TableName })).finally(() => client.destroy());
  }
  return { endpoint, connection, connectThrough, close };
}

/**
 * An empty table: in the embedded store, or at TEST_DYNAMODB_ENDPOINT if that is set.
 * `connectThrough` reaches the same table by another address, such as a proxy's.
 */
export function startStore() {
  const endpoint = process.env.TEST_DYNAMODB_ENDPOINT;
  return endpoint ? tableAt(endpoint) : embeddedStore();
}
