import { dirname } from 'node:path';
import { callbackify } from 'node:util';
import type { Store } from 'dynalite/db/index.js';
import { explainFault, isDamage } from './explain-fault.js';
import { reopenDatabase } from './reopen-database.js';

type Method = (...args: unknown[]) => Promise<unknown>;

/** An error with these fields is a `Refusal`, which reaches the SDK as an answer that it retries. */
const SERVER_ERROR = {
  statusCode: 500,
  body: { __type: 'com.amazonaws.dynamodb.v20120810#InternalServerError', message: 'Disk fault' },
  // With any other message, dynalite prints a stack when it fails to mark a new table active.
  message: 'Database is closed',
};

/** Turns disk faults into HTTP 500s, logs each kind once, and resumes writing when it can. */
export function surviveFaults({ db, lifecycleManager }: Store, folder: string): void {
  const told = new Set<'damaged' | 'unwritable'>();
  let writeFault: Error | undefined;
  let lastTurn: Promise<unknown> = Promise.resolve();

  function fail(error: NodeJS.ErrnoException): never {
    const kind = isDamage(error) ? 'damaged' : 'unwritable';
    // A reopening or a shutdown also makes reads fail, and that is not worth logging.
    const isNews = isDamage(error) || error === writeFault || error.code === 'LEVEL_IO_ERROR';
    if (isNews && !told.has(kind)) {
      told.add(kind);
      console.error(explainFault(dirname(folder), error));
    }
    throw Object.assign(new Error(), SERVER_ERROR);
  }

  // A failed write can tear the log, and the next opening drops what follows the tear. So writes
  // take turns, and after a failure none is made until the database has a new log.
  function inTurn(write?: () => Promise<unknown>): Promise<unknown> {
    const turn = lastTurn.then(async () => {
      if (!lifecycleManager.isReady()) throw Object.assign(new Error(), SERVER_ERROR);
      try {
        if (writeFault && isDamage(writeFault)) throw writeFault;
        if (writeFault) await reopenDatabase(db, folder);
        await write?.();
        if (writeFault) told.delete('unwritable');
        writeFault = undefined;
      } catch (error) {
        writeFault = error as Error;
        fail(writeFault);
      }
    });
    lastTurn = turn.catch(() => {});
    return lifecycleManager.trackOperation(turn);
  }

  async function whenOpen<Value>(read: () => Promise<Value>): Promise<Value> {
    if (db.status !== 'open') await inTurn();
    try {
      return await read();
    } catch (error) {
      fail(error as Error);
    }
  }

  for (const name of ['get', 'put', 'del', 'batch'] as const) {
    const original = db[name] as Method;
    const guarded: Method = (...args) =>
      (name === 'get' ? whenOpen : inTurn)(() => original(...args));
    const withCallback = callbackify(guarded) as (...args: unknown[]) => void;
    Object.assign(db, {
      [name]: (...args: unknown[]) =>
        (typeof args.at(-1) === 'function' ? withCallback : guarded)(...args),
    });
  }

  // An iterator is made at its first use, because making one throws while the database is closed.
  const values = db.values.bind(db);
  db.values = (options) => {
    let iterator: ReturnType<typeof values> | undefined;
    return {
      next: () =>
        whenOpen(() => {
          iterator ??= values(options);
          return iterator.next();
        }),
      close: async () => iterator?.close(),
    };
  };
}
