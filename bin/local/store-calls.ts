// Answers DynamoDB's calls with dynalite's own code, but without its server, whose port has no key.

import { promisify } from 'node:util';
import batchWriteItem from 'dynalite/actions/batchWriteItem.js';
import createTable from 'dynalite/actions/createTable.js';
import deleteItem from 'dynalite/actions/deleteItem.js';
import getItem from 'dynalite/actions/getItem.js';
import putItem from 'dynalite/actions/putItem.js';
import query from 'dynalite/actions/query.js';
import scan from 'dynalite/actions/scan.js';
import updateItem from 'dynalite/actions/updateItem.js';
import type { Refusal, Store } from 'dynalite/db/index.js';
import batchWriteItemRules from 'dynalite/validations/batchWriteItem.js';
import createTableRules from 'dynalite/validations/createTable.js';
import deleteItemRules from 'dynalite/validations/deleteItem.js';
import getItemRules from 'dynalite/validations/getItem.js';
import validations from 'dynalite/validations/index.js';
import putItemRules from 'dynalite/validations/putItem.js';
import queryRules from 'dynalite/validations/query.js';
import scanRules from 'dynalite/validations/scan.js';
import updateItemRules from 'dynalite/validations/updateItem.js';
import type { Transport } from '../../functions/shared/aws/sockets.js';
import { type Put, putTogether } from './mends/put-together.js';

const CALLS = {
  BatchWriteItem: [batchWriteItem, batchWriteItemRules],
  CreateTable: [createTable, createTableRules],
  DeleteItem: [deleteItem, deleteItemRules],
  GetItem: [getItem, getItemRules],
  PutItem: [putItem, putItemRules],
  Query: [query, queryRules],
  Scan: [scan, scanRules],
  UpdateItem: [updateItem, updateItemRules],
} as const;

type Name = keyof typeof CALLS;

function checked(store: Store, name: Name, input: object): object {
  const [, { types, custom }] = CALLS[name];
  const typed = validations.checkTypes(input, types);
  validations.checkValidations(typed, types, custom, store);
  return typed;
}

function run(store: Store, name: Name | 'TransactWriteItems', json: string): Promise<object> {
  const input = JSON.parse(json);
  if (name !== 'TransactWriteItems')
    return promisify(CALLS[name][0])(store, checked(store, name, input));
  const writes: { Put: object }[] = input.TransactItems;
  return putTogether(
    store,
    writes.map(({ Put }) => checked(store, 'PutItem', Put) as Put),
  );
}

/** The output of a call, or DynamoDB's refusal of it. Any other error is a bug, and is thrown. */
async function answer(
  store: Store,
  name: Name,
  json: string,
): Promise<{ statusCode: number; body: object }> {
  try {
    return { statusCode: 200, body: await run(store, name, json) };
  } catch (error) {
    if (!(error as Refusal).statusCode) throw error;
    return error as Refusal;
  }
}

export const transportTo = (store: Store): Transport => ({
  async send(request, signal) {
    signal?.throwIfAborted();
    const name = request.headers['x-amz-target']?.split('.')[1] as Name;
    const json = new TextDecoder().decode(request.body as Uint8Array);
    const { statusCode, body } = await answer(store, name, json);
    return { statusCode, headers: {}, body: Buffer.from(JSON.stringify(body)) };
  },
});
