// The local DynamoDB is dynalite, because it needs only Node and keeps its data on disk.
import { join } from 'node:path';
import { CreateTableCommand, type CreateTableInput } from '@aws-sdk/client-dynamodb';
import type { Level } from 'dynalite/db/index.js';
import { type Connection, connect } from '../../functions/shared/aws/connect.js';
import type { Transport } from '../../functions/shared/aws/sockets.js';
import { INDEXES, PARTITION_KEY, POSITION } from '../../functions/shared/store/definition.js';
import { checkFolder } from './mends/check-folder.js';
import { compact } from './mends/compact.js';
import { explainFault } from './mends/explain-fault.js';
import { mendedDynalite } from './mends/mended-dynalite.js';
import { transportTo } from './store-calls.js';

export interface EmbeddedStore {
  db: Level;
  transport: Transport;
  connection: Connection;
  compact(): Promise<void>;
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

function connectLocally(transport: Transport): Connection {
  process.env.AWS_EC2_METADATA_DISABLED = 'true';
  // The SDK is pinned, so its warning about later releases needing a newer Node does not apply.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  // The SDK needs these to sign a request, which goes nowhere but to `transport`.
  const url = new URL('http://localhost');
  const credentials = { accessKeyId: 'dummy', secretAccessKey: 'dummy' };
  const settings = { tableName: TABLE_NAME, url, transport, region: 'local', credentials };
  // An item and its index entries are written in one batch.
  return { ...connect(settings), indexLagMs: 0 };
}

export async function ensureTable(
  { client, tableName }: Connection,
  definition = TABLE,
): Promise<void> {
  await client
    .send(new CreateTableCommand({ ...definition, TableName: tableName }))
    .catch((error) => {
      if (error.name !== 'ResourceInUseException') throw error;
    });
}

export async function startEmbeddedStore(folder?: string): Promise<EmbeddedStore> {
  // LevelDB may delete any file that is named like its own, such as 1.log, so it gets a subfolder.
  const files = folder && join(folder, 'leveldb');
  const store = await mendedDynalite(files).catch((error) => {
    throw new Error(explainFault(folder, error));
  });
  const transport = transportTo(store);
  const connection = connectLocally(transport);
  const close = (): Promise<void> => store.db.close();
  await ensureTable(connection).catch(async (error) => {
    await close();
    throw new Error(`The store cannot start (${error.message}).`);
  });
  async function checkAndCompact(): Promise<void> {
    if (!files) return;
    // LevelDB would give a damaged block a new checksum, and so hide the damage.
    checkFolder(files);
    await compact(store.db, files);
  }
  return { db: store.db, transport, connection, close, compact: checkAndCompact };
}
