import { randomUUID } from 'node:crypto';
import { DeleteTableCommand, waitUntilTableExists } from '@aws-sdk/client-dynamodb';
import { ensureTable } from '../../bin/local/embedded-store.js';
import { connect } from '../../functions/shared/aws/connect.js';
import { Sockets } from '../../functions/shared/aws/sockets.js';
import { CALL_LIMIT_MS } from '../../functions/shared/store/table.js';
import { startServedStore } from './store-server.js';

/** Connects over sockets. The region and the dummy credentials come from the tests' environment. */
export function connectTo(endpoint, attemptMs = CALL_LIMIT_MS, tableName = 'Passline') {
  const url = new URL(endpoint);
  return connect({ tableName, url, transport: new Sockets(attemptMs, url) });
}

async function tableAt(endpoint) {
  const TableName = `passline-test-${randomUUID()}`;
  const connection = connectTo(endpoint, undefined, TableName);
  await ensureTable(connection);
  await waitUntilTableExists({ client: connection.client, maxWaitTime: 60 }, { TableName });

  async function close() {
    connection.client.destroy();
    // A client of its own, because a test may have spied on the first.
    const { client } = connectTo(endpoint);
    await client.send(new DeleteTableCommand({ TableName })).finally(() => client.destroy());
  }
  return { endpoint, connection, close };
}

/** An empty table: in the embedded store, or at TEST_DYNAMODB_ENDPOINT if that is set. */
export function startStore() {
  const endpoint = process.env.TEST_DYNAMODB_ENDPOINT;
  return endpoint ? tableAt(endpoint) : startServedStore();
}
