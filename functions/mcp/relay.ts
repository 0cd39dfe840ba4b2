// Passes one message to the MCP SDK as a fetch Request, and collects the messages it answers with.
import { text } from 'node:stream/consumers';
import { createMcpHandler, INVALID_REQUEST } from '@modelcontextprotocol/server';
import type { Call } from '../shared/http/call.js';
import { createServer } from './tools.js';

export interface Answer {
  status: number;
  isStream: boolean;
  /** The last is the response. A notification gets none. */
  messages: object[];
}

/** The limit on a message's nesting, since very deep JSON would overflow the stack. */
const DEEPEST = 64;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const isDeeperThan = (levels: number, value: unknown): boolean =>
  isObject(value) &&
  (levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner)));

export function invalid(message: string, id?: unknown): object {
  const isKnown = typeof id === 'string' || Number.isInteger(id);
  return { jsonrpc: '2.0', ...(isKnown && { id }), error: { code: INVALID_REQUEST, message } };
}

/** Agent frameworks send null for an omitted field. `inputSchemaOf` handles a tool's arguments. */
function dropNulls(message: unknown): void {
  if (!isObject(message)) return;
  const { params } = message;
  if (params === null) delete message.params;
  if (!isObject(params)) return;
  for (const fields of [params, params._meta].filter(isObject)) {
    for (const name of Object.keys(fields)) if (fields[name] === null) delete fields[name];
  }
}

/** Passes on only Content-Type and MCP's own headers, and no value that `Headers` throws on. */
function toFetchRequest({ request }: Call, message: unknown): Request {
  const passed = Object.entries(request.headers).filter(
    (header): header is [string, string] =>
      /^(content-type|mcp-[\w-]+)$/.test(header[0]) && /^[\t -~]*$/.test(header[1] ?? '\0'),
  );
  const headers = [...passed, ['accept', 'application/json, text/event-stream']];
  return new Request('http://localhost/mcp', {
    method: 'POST',
    headers,
    body: JSON.stringify(message),
  });
}

/** The SDK sends `id: null` if it cannot tell a request's id. Revision 2026-07-28 forbids that. */
function readMessage(json: string): object {
  const message = JSON.parse(json);
  if (message.id === null) delete message.id;
  return message;
}

export async function relay(call: Call, message: unknown): Promise<Answer> {
  if (isDeeperThan(DEEPEST, message)) {
    const { id } = message as { id?: unknown };
    const error = invalid(`A message may be nested ${DEEPEST} levels deep.`, id);
    return { status: 400, isStream: false, messages: [error] };
  }
  dropNulls(message);
  const mcp = createMcpHandler(() => createServer(call));
  try {
    const response = await mcp.fetch(toFetchRequest(call, message));
    // A function cannot stream, so a stream that outlasts the request's budget is cut off.
    const signal = AbortSignal.timeout(call.table.deadline.timeLeft() + 1000);
    const stream = response.body?.pipeThrough(new TextDecoderStream(), { signal });
    const body = stream ? await text(stream) : '';
    const isStream = response.headers.get('content-type')?.startsWith('text/event-stream') ?? false;
    const texts = isStream
      ? body.split('\n').flatMap((line) => line.split(/^data: /).slice(1))
      : [body];
    return { status: response.status, isStream, messages: texts.filter(Boolean).map(readMessage) };
  } finally {
    await mcp.close();
  }
}
