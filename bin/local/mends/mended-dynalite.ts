// These patches replace internals of dynalite 4.0, so its version is pinned.
import type { RequestListener, Server } from 'node:http';
import dynalite from 'dynalite';
import internals, { type Level, type Store } from 'dynalite/db/index.js';
import { checkFolder } from './check-folder.js';
import { surviveFaults } from './survive-faults.js';

export interface Dynalite {
  server: Server;
  db: Level;
}

// dynalite writes the indexes and then the item, so a kill could leave them at odds. This changes
// both in one atomic batch, after which dynalite's own put or delete of the item changes nothing.
internals.updateIndexes = ({ db }, table, before, after, done) => {
  const indexes = table.GlobalSecondaryIndexes ?? [];
  const { puts, deletes } = internals.getIndexActions(indexes, before, after, table);
  const operations = [...deletes, ...puts].map(({ index, key, item }) => ({
    type: item ? 'put' : 'del',
    key: `index-global~${table.TableName}~${index}~${key}`,
    value: item,
  }));
  const item = after ?? before;
  if (item) {
    const key = `item-${table.TableName}~${internals.createKey(item, table)}`;
    operations.push({ type: after ? 'put' : 'del', key, value: after });
  }
  db.batch(operations, done);
};

/** dynalite does not expose its store, so this catches the store as it is created. */
function createWithStore(folder: string | undefined): { server: Server; store: Store } {
  const { create } = internals;
  let store!: Store;
  internals.create = (options) => {
    store = create(options);
    return store;
  };
  try {
    return { server: dynalite({ path: folder, createTableMs: 0 }), store };
  } finally {
    internals.create = create;
  }
}

/** A DynamoDB server, not yet listening, with its data in `folder` or else in memory. */
export async function mendedDynalite(folder?: string): Promise<Dynalite> {
  if (folder) checkFolder(folder);
  const { server, store } = createWithStore(folder);
  const { db, tableDb } = store;

  // Opening now reports a locked or unusable folder at the start, not at the first request.
  await db.open();
  if (folder) surviveFaults(store, folder);

  // dynalite marks a new table ACTIVE in a second write, which a kill or a full disk can prevent.
  const getTable = tableDb.get;
  tableDb.get = (name, done) =>
    getTable(name, (error, table) =>
      done(error, table?.TableStatus === 'CREATING' ? { ...table, TableStatus: 'ACTIVE' } : table),
    );

  // dynalite frees an iterator by calling `return`, which Level's iterators do not have.
  const values = db.values.bind(db);
  db.values = (options) => {
    const iterator = values(options);
    return Object.assign(iterator, { return: () => iterator.close() });
  };

  const answer = server.listeners('request')[0] as RequestListener;
  server.removeAllListeners('request').on('request', (request, response) => {
    // dynalite checks no signature and allows every origin, so any web page could read the table.
    if (request.headers.origin) return void response.writeHead(403).end();
    answer(request, response);
    // dynalite's error listener throws when a request is cut off, which would end the process.
    request.removeAllListeners('error');
  });

  return { server, db };
}
