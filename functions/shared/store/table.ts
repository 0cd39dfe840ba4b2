import {
  type AttributeValue,
  BatchWriteItemCommand,
  DeleteItemCommand,
  GetItemCommand,
  PutItemCommand,
  type PutItemInput,
  QueryCommand,
  type QueryInput,
  type QueryOutput,
  ScanCommand,
  type ScanInput,
  type ScanOutput,
  TransactWriteItemsCommand,
  UpdateItemCommand,
  type UpdateItemInput,
  type WriteRequest,
} from '@aws-sdk/client-dynamodb';
import type { ServiceError } from '../../../lib/model/service-error.js';
import { type Connection, within } from '../aws/connect.js';
import { Deadline } from '../deadline.js';
import { PARTITION_KEY } from './definition.js';
import { isConflict, reasonsOf, storeError } from './errors.js';

export type Item = Record<string, AttributeValue>;

export type Condition = Pick<
  PutItemInput,
  'ConditionExpression' | 'ExpressionAttributeNames' | 'ExpressionAttributeValues'
>;

export type Put = Condition & { Item: Item };

/** The longest that one call may take, with all of its retries. */
export const CALL_LIMIT_MS = 5000;

const FIRST_PAUSE_MS = 25;

/** BatchWriteItem takes at most 25 writes. Parallel single writes use the same group size. */
export const WRITES_AT_ONCE = 25;

export function inGroups<Entry>(entries: Entry[], size = WRITES_AT_ONCE): Entry[][] {
  return Array.from({ length: Math.ceil(entries.length / size) }, (_, at) =>
    entries.slice(at * size, (at + 1) * size),
  );
}

/** `Promise.all`, but failing only once all have ended, as Lambda freezes work left running. */
export async function sideBySide<Result>(works: Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(works);
  return Promise.all(works);
}

const keyOf = (key: string): Item => ({ [PARTITION_KEY]: { S: key } });

function unlessConditionFailed(error: ServiceError): false {
  if ((error.cause as Error).name !== 'ConditionalCheckFailedException') throw error;
  return false;
}

/** The table as one request sees it: every call is timed, and ends by the request's deadline. */
export class Table {
  constructor(
    readonly connection: Connection,
    readonly deadline: Deadline,
    /** The milliseconds that each call took. */
    readonly latencies: number[] = [],
  ) {}

  withTime(budgetMs: number): Table {
    return new Table(this.connection, new Deadline(budgetMs), this.latencies);
  }

  withShareOfTime(share: number): Table {
    return this.withTime(share * this.deadline.timeLeft());
  }

  /** Reads consistently, so that an item is there at once after its write. */
  async get(key: string): Promise<Item | undefined> {
    const input = { Key: keyOf(key), ConsistentRead: true };
    return (await this.call(input, (client, all) => client.send(new GetItemCommand(all)))).Item;
  }

  /** False when the put's condition did not hold. */
  put(input: Put): Promise<boolean> {
    const answer = this.call(input, (client, all) => client.send(new PutItemCommand(all)));
    return answer.then(Boolean, unlessConditionFailed);
  }

  /** Makes all of the puts or none. Returns those whose conditions did not hold. */
  async putTogether(puts: Put[]): Promise<Put[]> {
    const { tableName: TableName } = this.connection;
    const TransactItems = puts.map((put) => ({ Put: { TableName, ...put } }));
    try {
      await this.call({}, (client) =>
        client.send(new TransactWriteItemsCommand({ TransactItems })),
      );
      return [];
    } catch (error) {
      const reasons = reasonsOf((error as ServiceError).cause);
      const refused = puts.filter((_, at) => reasons[at] === 'ConditionalCheckFailed');
      if (refused.length === 0) throw error;
      return refused;
    }
  }

  /** False when the condition did not hold. */
  delete(key: string, condition: Condition): Promise<boolean> {
    const input = { Key: keyOf(key), ...condition };
    const answer = this.call(input, (client, all) => client.send(new DeleteItemCommand(all)));
    return answer.then(Boolean, unlessConditionFailed);
  }

  query(input: Omit<QueryInput, 'TableName'>): Promise<QueryOutput> {
    return this.call(input, (client, all) => client.send(new QueryCommand(all)));
  }

  scan(input: Omit<ScanInput, 'TableName'>): Promise<ScanOutput> {
    return this.call(input, (client, all) => client.send(new ScanCommand(all)));
  }

  /** The attributes that `ReturnValues` asks for, or false when the condition did not hold. */
  update(key: string, change: Omit<UpdateItemInput, 'TableName' | 'Key'>): Promise<Item | false> {
    const input = { Key: keyOf(key), ...change };
    const answer = this.call(input, (client, all) => client.send(new UpdateItemCommand(all)));
    return answer.then(({ Attributes = {} }) => Attributes, unlessConditionFailed);
  }

  async writeAll(entries: (Item | string)[]): Promise<void> {
    const writes = entries.map((entry) =>
      typeof entry === 'string'
        ? { DeleteRequest: { Key: keyOf(entry) } }
        : { PutRequest: { Item: entry } },
    );
    await Promise.all(inGroups(writes).map((group) => this.writeGroup(group)));
  }

  private async writeGroup(writes: WriteRequest[], pauseMs = FIRST_PAUSE_MS): Promise<void> {
    const { tableName } = this.connection;
    const input = { RequestItems: { [tableName]: writes } };
    const answer = await this.call(input, (client, all) =>
      client.send(new BatchWriteItemCommand(all)),
    );
    // DynamoDB hands back the writes that it throttled, and the SDK does not retry those.
    const left = answer.UnprocessedItems?.[tableName];
    if (!left?.length) return;
    await this.backOff(pauseMs);
    await this.writeGroup(left, 2 * pauseMs);
  }

  /** The pause is partly random, so that writes which met once do not meet again. */
  private backOff(pauseMs: number): Promise<void> {
    const ms = Math.min(pauseMs * (0.5 + Math.random()), this.deadline.timeLeft());
    return new Promise((resume) => setTimeout(resume, ms));
  }

  private async call<Input, Output>(
    input: Input,
    send: (client: Connection['client'], all: Input & { TableName: string }) => Promise<Output>,
    pauseMs = FIRST_PAUSE_MS,
  ): Promise<Output> {
    const { client, tableName } = this.connection;
    const all = { TableName: tableName, ...input };
    const started = performance.now();
    try {
      return await within(this.deadline, CALL_LIMIT_MS, () => send(client, all));
    } catch (cause) {
      if (!isConflict(cause)) throw storeError(cause);
    } finally {
      this.latencies.push(performance.now() - started);
    }
    await this.backOff(pauseMs);
    return this.call(input, send, 2 * pauseMs);
  }
}
