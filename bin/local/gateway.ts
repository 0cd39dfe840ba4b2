import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { type FunctionName, PREFIXED_FUNCTIONS } from '../../functions/shared/function-names.js';
import type { Handler } from '../../functions/shared/http/handler.js';
import { tidyPath } from '../../functions/shared/http/request.js';
import { bodyLimitOf } from '../../functions/shared/http/router.js';
import { routesAt } from './handlers.js';
import { listen } from './listen.js';
import { refuseUnreadable } from './unreadable-request.js';

export interface Gateway {
  url: string;
  /** Lets the requests in hand finish first, even those whose caller has hung up. */
  close(): Promise<void>;
}

/** How long a client gets to read an error, or to finish at shutdown, before it is cut off. */
const GRACE_MS = 2000;

/** Stops as soon as the body is known to be over the limit, which the handler then refuses. */
async function readBody(request: IncomingMessage, limit: number): Promise<Buffer> {
  if (Number(request.headers['content-length']) > limit) return Buffer.alloc(0);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

/** Closing on a client that is still sending would reset the connection and lose the answer. */
function endAfterDraining(request: IncomingMessage, response: ServerResponse): void {
  const timer = setTimeout(() => response.destroy(), GRACE_MS);
  response.once('close', () => clearTimeout(timer));
  request.once('end', () => response.end()).resume();
}

/** As much of an HTTP API's event, in payload format 2.0, as the functions read. */
function eventOf(
  request: IncomingMessage,
  body: Buffer,
  domainName: string,
): APIGatewayProxyEventV2 {
  const [rawPath, ...query] = (request.url as string).split('?');
  const headers = Object.entries(request.headersDistinct).map(([name, all]) => [name, all?.join()]);
  const isText =
    /^(text\/|application\/json)/.test(`${request.headers['content-type']}`) && isUtf8(body);
  const http = { method: request.method, protocol: `HTTP/${request.httpVersion}` };
  return {
    rawPath,
    rawQueryString: query.join('?'),
    headers: Object.fromEntries(headers),
    body: body.toString(isText ? 'utf8' : 'base64'),
    isBase64Encoded: !isText,
    requestContext: { domainName, http, requestId: randomUUID(), timeEpoch: Date.now() },
  } as APIGatewayProxyEventV2;
}

function hostInUrl(host: string): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return host.includes(':') ? `[${host}]` : host;
}

/** Stands in for API Gateway: turns requests into events for the handlers that are deployed. */
export async function startGateway(
  handlers: Record<FunctionName, Handler>,
  { host = '127.0.0.1', port = 0 } = {},
): Promise<Gateway> {
  let domainName = '';
  const inHand = new Set<Promise<unknown>>();

  async function relay(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = tidyPath(request.url?.split('?')[0] ?? '');
    const name = PREFIXED_FUNCTIONS.find((prefix) => prefix === path.split('/')[1]) ?? 'api';
    const sent = await readBody(request, bodyLimitOf(routesAt(path)));
    const answer = await handlers[name](eventOf(request, sent, domainName));
    const { statusCode, headers } = answer;
    const body = Buffer.from(answer.body, answer.isBase64Encoded ? 'base64' : 'utf8');

    const hasBody = statusCode !== 204 && statusCode !== 304 && request.method !== 'HEAD';
    const isCutShort = !request.readableEnded;
    response.writeHead(statusCode, {
      ...headers,
      ...(hasBody && { 'content-length': body.length }),
      ...((isCutShort || !server.listening) && { connection: 'close' }),
    });
    if (!isCutShort) return void response.end(body);
    response.write(body);
    endAfterDraining(request, response);
  }

  const limits = {
    requestTimeout: 10_000,
    headersTimeout: 10_000,
    // If this side closed first, a proxy's next request could be lost. Caddy waits two minutes.
    keepAliveTimeout: 130_000,
    connectionsCheckingInterval: 1000,
  };
  const server = createServer(limits, (request, response) => {
    // Handlers never reject, so a failure here means that the caller hung up.
    const work = relay(request, response).catch(() => response.destroy());
    inHand.add(work);
    work.then(() => inHand.delete(work));
  });
  server.on('clientError', refuseUnreadable);
  domainName = `${hostInUrl(host)}:${await listen(server, port, host)}`;

  return {
    url: `http://${domainName}`,
    async close() {
      setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
      await new Promise((resolve) => server.close(resolve));
      await Promise.all(inHand);
    },
  };
}
