import { ScanCommand } from '@aws-sdk/client-dynamodb';
import { Deadline } from '../../functions/shared/deadline.js';
import { Table } from '../../functions/shared/store/table.js';

export async function wholeTable({ connection: { client, tableName } }) {
  const items = [];
  let ExclusiveStartKey;
  do {
    const page = await client.send(new ScanCommand({ TableName: tableName, ExclusiveStartKey }));
    items.push(...page.Items);
    ExclusiveStartKey = page.LastEvaluatedKey;
  } while (ExclusiveStartKey);
  return items;
}

export const keysIn = async (service, prefix) =>
  (await wholeTable(service)).map(({ pk }) => pk.S).filter((key) => key.startsWith(prefix));

/**
 * Routes a service's store calls through `before(name, input, number)`, which may wait, throw or
 * give an answer of its own. Returns what each call read.
 */
export function watchStore(service, before = () => {}) {
  const { client } = service.connection;
  const calls = [];
  const send = async (command) => {
    const call = { name: command.constructor.name.replace('Command', ''), input: command.input };
    const answer =
      (await before(call.name, call.input, calls.push(call) - 1)) ?? (await client.send(command));
    call.items = answer.Items?.length ?? (answer.Item ? 1 : 0);
    return answer;
  };
  service.runtime.connection = { ...service.connection, client: { send } };
  return calls;
}

/** A table of its own whose calls go through `before`, for running an operation beside a service. */
export function watchedTable(service, before) {
  const stage = { connection: service.connection, runtime: {} };
  watchStore(stage, before);
  return new Table(stage.runtime.connection, new Deadline(60_000));
}

export const isWrite = ({ name }) => !['GetItem', 'Query', 'Scan'].includes(name);
export const itemsRead = (calls) => calls.reduce((sum, { items = 0 }) => sum + items, 0);
