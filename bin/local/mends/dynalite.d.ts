// dynalite has no types. These cover only what Passline calls or replaces.

declare module 'dynalite' {
  import type { Server } from 'node:http';
  export default function dynalite(options: { path?: string; createTableMs: number }): Server;
}

declare module 'dynalite/db/index.js' {
  type Item = object | undefined;

  export interface TableRecord {
    TableName: string;
    TableStatus: string;
    GlobalSecondaryIndexes?: object[];
  }

  export interface Level {
    status: string;
    open(options?: { createIfMissing: boolean }): Promise<void>;
    close: { _original(): Promise<void> };
    get(key: string): Promise<unknown>;
    put(key: string, value: object): Promise<void>;
    del(key: string): Promise<void>;
    batch(operations: object[], done: (error?: Error) => void): void;
    values(options: object): { next(): Promise<unknown>; close(): Promise<void> };
  }

  export interface Store {
    db: Level;
    tableDb: { get(name: string, done: (error?: Error, table?: TableRecord) => void): void };
    /** A shutdown makes it unready, and then waits for the operations that it tracks. */
    lifecycleManager: {
      isReady(): boolean;
      trackOperation(operation: Promise<unknown>): Promise<unknown>;
    };
  }

  const internals: {
    create(options: object): Store;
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
