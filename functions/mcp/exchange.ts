// One HTTP request to /mcp: its origin, its batch if it is one, and the form of its answer.
import {
  isJsonContentType,
  localhostAllowedOrigins,
  validateOriginHeader,
} from '@modelcontextprotocol/server';
import { jsonObjectIn } from '../../lib/model/json.js';
import { ServiceError } from '../../lib/model/service-error.js';
import type { Call } from '../shared/http/call.js';
import { empty, type HttpResponse, json, respond } from '../shared/http/response.js';
import { type Answer, invalid, relay } from './relay.js';

/** The only MCP revision with batches. It is assumed when MCP-Protocol-Version is missing. */
const BATCH_REVISION = '2025-03-26';

/** API Gateway's throttle counts a batch as one request, so its size is capped. */
const LONGEST_BATCH = 10;

/** So that another site's page cannot use a visitor's browser to reach the service. */
function checkOrigin({ request, settings: { publicUrl } }: Call): void {
  const { headers, domainName } = request;
  const own = [`https://${domainName}`, ...(publicUrl ? [publicUrl] : [])];
  const allowed = [...own.map((url) => new URL(url).hostname), ...localhostAllowedOrigins()];
  if (validateOriginHeader(headers.origin, allowed).ok) return;
  throw new ServiceError('forbidden', 'Pages of this Origin may not use /mcp.');
}

/** Each message gets its own server. On a shared one, a request that the batch cancels hangs. */
async function answerBatch(call: Call, batch: unknown[]): Promise<HttpResponse> {
  if ((call.request.headers['mcp-protocol-version'] ?? BATCH_REVISION) !== BATCH_REVISION) {
    return json(
      invalid(`Only revision ${BATCH_REVISION} has batches. Send one message a request.`),
      400,
    );
  }
  if (batch.length === 0 || batch.length > LONGEST_BATCH) {
    return json(invalid(`A batch must have 1 to ${LONGEST_BATCH} messages.`), 400);
  }
  const answers: object[] = [];
  for (const message of batch) {
    if (Array.isArray(message)) answers.push(invalid('A batch cannot hold a batch.'));
    else answers.push(...(await relay(call, message)).messages.slice(-1));
  }
  return answers.length > 0 ? json(answers) : empty(202);
}

/** A stream goes only to a client that names one in `Accept`. Any other gets the result as JSON. */
function present({ status, isStream, messages }: Answer, accept = ''): HttpResponse {
  if (messages.length === 0) return empty(status);
  if (!isStream || !/text\/event-stream(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(accept))
    return json(messages.at(-1), status);
  const events = messages.map((message) => `event: message\ndata: ${JSON.stringify(message)}\n\n`);
  return respond('text/event-stream', events.join(''), status);
}

export async function exchange(call: Call): Promise<HttpResponse> {
  checkOrigin(call);
  // A body that is not JSON goes to the SDK as undefined, and gets its JSON-RPC error.
  const sent = jsonObjectIn<unknown>(new TextDecoder().decode(call.request.body));
  // A batch with the wrong Content-Type goes to the SDK whole, to be refused once.
  return Array.isArray(sent) && isJsonContentType(call.request.headers['content-type'])
    ? answerBatch(call, sent)
    : present(await relay(call, sent), call.request.headers.accept);
}
