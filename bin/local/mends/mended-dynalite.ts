// These patches replace internals of dynalite 4.0, so its version is pinned.
import { chmod, mkdir } from 'node:fs/promises';
import internals, { type Store } from 'dynalite/db/index.js';
import { checkFolder } from './check-folder.js';
import { compact } from './compact.js';
import { surviveFaults } from './survive-faults.js';
import { syncWrites } from './sync-writes.js';

// dynalite writes the indexes and then the item, so a kill could leave them at odds. This changes
// both in one atomic batch, and `mendedDynalite` drops dynalite's own write of the item.
internals.updateIndexes = ({ db }, table, before, after, done) => {
  const item = after ?? before;
  if (!item) return done();
  const indexes = table.GlobalSecondaryIndexes ?? [];
  const { puts, deletes } = internals.getIndexActions(indexes, before, after, table);
  const operations = [...deletes, ...puts].map(({ index, key, item }) => ({
    type: item ? 'put' : 'del',
    key: `index-global~${table.TableName}~${index}~${key}`,
    value: item,
  }));
  const key = `item-${table.TableName}~${internals.createKey(item, table)}`;
  operations.push({ type: after ? 'put' : 'del', key, value: after });
  db.batch(operations).then(() => done(), done);
};

const doneAtOnce = (...args: unknown[]): void => (args.at(-1) as () => void)();

export async function mendedDynalite(folder?: string): Promise<Store> {
  if (folder) {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    // For a folder that was there already. One of another owner's keeps its mode.
    await chmod(folder, 0o700).catch(() => {});
    checkFolder(folder);
  }
  const store = internals.create({ path: folder, createTableMs: 0 });
  const { db, tableDb, getItemDb } = store;
  store.getItemDb = (table) => ({ ...getItemDb(table), put: doneAtOnce, del: doneAtOnce });

  // Opening now reports a locked or unusable folder at the start, not at the first request.
  await db.open();
  if (folder) await compact(db, folder);
  if (folder) surviveFaults(store, folder);
  syncWrites(db);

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

  return store;
}
