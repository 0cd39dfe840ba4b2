import type * as z from 'zod/mini';
import type { Platform } from '../../../lib/model/names.js';
import type { ErrorCode } from '../../../lib/model/service-error.js';
import type { Notes } from '../runtime/runtime.js';
import type { Settings } from '../runtime/settings.js';
import type { Table } from '../store/table.js';
import { authorize, type Caller, homeRoom, type Right } from './access.js';

/** What an operation knows of its request, whether that came by the API, chat or MCP. */
export interface Context {
  readonly table: Table;
  readonly caller: Caller;
  readonly settings: Settings;
  /** Where people reach the service, without a final slash. */
  address(): string;
  /** The one thing that work changes. Every copy of a context shares it. */
  readonly notes: Notes;
}

/** Identifies the repeats of one request. The same value under another `kind` is another key. */
export interface RetryKey {
  kind: 'idempotency-key' | 'message' | Platform;
  value: string;
}

/** What the API, chat or MCP may add to any operation's input. */
export interface Common {
  room?: string | null | undefined;
  retryKey?: RetryKey | undefined;
}

export type Format = 'json' | 'text' | 'csv';

/** One thing that the service does. One that only chat uses needs no more than this. */
export interface Operation<Input = object, Output = unknown> {
  right: Right;
  run(context: Context, input: Input & Common & { room: string }): Promise<Output> | Output;
}

/** All that a route, an OpenAPI entry and an MCP tool are made from. */
export interface Declaration<Input = object, Output = unknown> {
  summary: string;
  right: Right;
  /** The fields of the path, query and body. It is a function so that they are built on demand. */
  input(): z.ZodMiniObject & z.ZodMiniType<Input>;
  output?: z.ZodMiniType<Output>;
  http: {
    method: 'GET' | 'POST' | 'DELETE';
    /** A segment such as `{id}` is a field of the input. */
    path: string;
    status?: 201;
    bodyLimit?: number;
    /** The forms that the answer can take, if it is one game or a page of them. */
    formats?: Format[];
    /** The errors that OpenAPI lists for this route, beyond those that all routes share. */
    errors?: ErrorCode[];
  };
  /** Makes the operation an MCP tool, which is marked read-only if its route is a GET. */
  tool?: { name: string; title: string };
  /** True when a repeat with the same retry key gets the first answer again. */
  takesRetryKey?: true;
}

export type DeclaredOperation<Input = object, Output = unknown> = Declaration<Input, Output> &
  Operation<NoInfer<Input>, NoInfer<Output>>;

/** Types `run` by the schemas alone. So without an `output`, it may return nothing. */
export const operation = <Input, Output = void>(
  declared: DeclaredOperation<Input, Output>,
): DeclaredOperation<Input, Output> => declared;

/** Checks that the caller may do this, and does it. No operation is run in any other way. */
export async function perform<Input, Output>(
  context: Context,
  { right, run }: Operation<Input, Output>,
  input: Input & Common,
): Promise<Output> {
  const request = { ...input, room: input.room ?? homeRoom(context.caller) };
  await authorize(context.caller, right, request);
  return run(context, request);
}
