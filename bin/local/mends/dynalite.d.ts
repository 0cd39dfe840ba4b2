// dynalite has no types. These cover only what Passline calls or replaces.

declare module 'dynalite/actions/*';
declare module 'dynalite/validations/*';

declare module 'dynalite/db/index.js' {
  type Item = object | undefined;

  /** An error that is DynamoDB's answer, and no bug. */
  export interface Refusal {
    statusCode: number;
    body: object;
  }

  export interface TableRecord {
    TableName: string;
    TableStatus: string;
    GlobalSecondaryIndexes?: object[];
  }

  export interface Level {
    status: string;
    open(options?: { createIfMissing: boolean }): Promise<void>;
    close: { (): Promise<void>; _original(): Promise<void> };
    compactRange(from: string, to: string): Promise<void>;
    get(key: string): Promise<unknown>;
    put(key: string, value: object): Promise<void>;
    del(key: string): Promise<void>;
    batch(operations: object[]): Promise<void>;
    _batch(operations: object[], options: object): Promise<void>;
    values(options: object): { next(): Promise<unknown>; close(): Promise<void> };
  }

  export interface Store {
    db: Level;
    getTable(name: string, done: (error: Error | null, table: TableRecord) => void): void;
    getItemDb(table: string): {
      get(key: string, done: (error: Error | null, item: Item) => void): void;
      /** Runs `work` once it has all the keys. `release` wraps the callback that frees them. */
      lock(keys: string[], work: (release: (done: () => void) => () => void) => void): void;
    };
    tableDb: { get(name: string, done: (error?: Error, table?: TableRecord) => void): void };
    /** A shutdown makes it unready, and then waits for the operations that it tracks. */
    lifecycleManager: {
      isReady(): boolean;
      trackOperation(operation: Promise<unknown>): Promise<unknown>;
    };
  }

  const internals: {
    create(options: object): Store;
    checkConditional(write: object, stored: Item): Refusal | undefined;
    createKey(item: object, table: TableRecord): string;
    getIndexActions(
      indexes: object[],
      before: Item,
      after: Item,
      table: TableRecord,
    ): Record<'puts' | 'deletes', { index: string; key: string; item?: object }[]>;
    updateIndexes(
      store: Store,
      table: TableRecord,
      before: Item,
      after: Item,
      done: (error?: Error) => void,
    ): void;
  };
  export default internals;
}
