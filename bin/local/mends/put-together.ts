// TransactWriteItems, which dynalite lacks. It takes puts in one table, and no other writes.
import { promisify } from 'node:util';
import internals, { type Refusal, type Store } from 'dynalite/db/index.js';

export interface Put {
  TableName: string;
  Item: object;
}

function cancelled(codes: string[]): Refusal {
  const __type = 'com.amazonaws.dynamodb.v20120810#TransactionCanceledException';
  const CancellationReasons = codes.map((Code) => ({ Code }));
  return { statusCode: 400, body: { __type, Message: `Cancelled: ${codes}`, CancellationReasons } };
}

function unlessMissing(error: Error): undefined {
  if (error.name !== 'NotFoundError') throw error;
}

export async function putTogether(store: Store, puts: Put[]): Promise<object> {
  const { TableName } = puts[0] as Put;
  const table = await promisify(store.getTable)(TableName);
  const items = store.getItemDb(TableName);
  const keys = puts.map(({ Item }) => internals.createKey(Item, table));
  const unlock = await new Promise<() => void>((locked) =>
    items.lock(keys, (release) => locked(release(() => {}))),
  );
  try {
    const stored = await Promise.all(
      keys.map((key) => promisify(items.get)(key).catch(unlessMissing)),
    );
    const failures = puts.map((put, at) => internals.checkConditional(put, stored[at]));
    if (failures.some(Boolean))
      throw cancelled(failures.map((failure) => (failure ? 'ConditionalCheckFailed' : 'None')));
    // These all start in one tick, so `syncWrites` makes them one atomic batch.
    const write = promisify(internals.updateIndexes);
    await Promise.all(puts.map(({ Item }, at) => write(store, table, stored[at], Item)));
    return {};
  } finally {
    unlock();
  }
}
