// The local DynamoDB is dynalite, because it needs only Node and keeps its data on disk.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CreateTableCommand,
  type CreateTableInput,
  DescribeTableCommand,
} from '@aws-sdk/client-dynamodb';
import { type Connection, connect } from '../../functions/shared/aws/connect.js';
import { INDEXES, PARTITION_KEY, POSITION } from '../../functions/shared/store/definition.js';
import { CALL_LIMIT_MS } from '../../functions/shared/store/table.js';
import { listen } from './listen.js';
import { explainFault } from './mends/explain-fault.js';
import { type Dynalite, mendedDynalite } from './mends/mended-dynalite.js';

export interface EmbeddedStore extends Dynalite {
  connection: Connection;
  endpoint: string;
  close(): Promise<void>;
}

const TABLE_NAME = 'Passline';

const TABLE: Omit<CreateTableInput, 'TableName'> = {
  BillingMode: 'PAY_PER_REQUEST',
  AttributeDefinitions: [
    PARTITION_KEY,
    POSITION,
    ...INDEXES.map((index) => index.partitionKey),
  ].map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
  KeySchema: [{ AttributeName: PARTITION_KEY, KeyType: 'HASH' }],
  GlobalSecondaryIndexes: INDEXES.map((index) => ({
    IndexName: index.name,
    KeySchema: [
      { AttributeName: index.partitionKey, KeyType: 'HASH' },
      { AttributeName: POSITION, KeyType: 'RANGE' },
    ],
    Projection: { ProjectionType: 'ALL' },
  })),
};

/** Loopback connections do not go dead, so by default one attempt may use a call's whole time. */
export function connectLocally(endpoint: string, attemptMs = CALL_LIMIT_MS): Connection {
  process.env.AWS_EC2_METADATA_DISABLED = 'true';
  // The SDK is pinned, so its warning about later releases needing a newer Node does not apply.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const credentials = { accessKeyId: 'dummy', secretAccessKey: 'dummy' };
  return connect({
    tableName: TABLE_NAME,
    url: new URL(endpoint),
    attemptMs,
    region: 'local',
    credentials,
  });
}

/** Creates the table unless it is there, and waits until it can be used. */
export async function ensureTable(
  { client, tableName }: Connection,
  definition = TABLE,
): Promise<void> {
  await client
    .send(new CreateTableCommand({ ...definition, TableName: tableName }))
    .catch((error) => {
      if (error.name !== 'ResourceInUseException') throw error;
    });
  const describe = new DescribeTableCommand({ TableName: tableName });
  while ((await client.send(describe)).Table?.TableStatus !== 'ACTIVE') await sleep(5);
}

/** DynamoDB on loopback, with its table ready. Without a folder, the data is kept in memory. */
export async function startEmbeddedStore(folder?: string): Promise<EmbeddedStore> {
  // LevelDB may delete any file that is named like its own, such as 1.log, so it gets a subfolder.
  const { server, db } = await mendedDynalite(folder && join(folder, 'leveldb')).catch((error) => {
    throw new Error(explainFault(folder, error));
  });
  const endpoint = `http://127.0.0.1:${await listen(server)}`;
  const connection = connectLocally(endpoint);
  const close = (): Promise<void> =>
    new Promise((resolve, reject) => {
      connection.client.destroy();
      server.close((error) => (error ? reject(error) : resolve()));
      server.closeAllConnections();
    });
  await ensureTable(connection).catch(async (error) => {
    await close();
    throw new Error(`The store cannot start (${error.message}).`);
  });
  return { server, db, connection, endpoint, close };
}
