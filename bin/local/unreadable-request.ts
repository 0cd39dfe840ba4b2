import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import { CORS_HEADERS } from '../../functions/shared/http/cors.js';
import { problem } from '../../functions/shared/http/problem.js';
import { invalidRequest } from '../../lib/model/service-error.js';

const CAUSES: Record<string, string> = {
  HPE_INVALID_URL: 'Percent-encode the URL, as curl does with -G --data-urlencode player=NAME.',
  HPE_HEADER_OVERFLOW: 'The URL and the headers are too long.',
  ERR_HTTP_REQUEST_TIMEOUT: 'The request took too long to arrive.',
};

/** Says why Node could not read a request, where its own answer would be empty. */
export function refuseUnreadable({ code = '' }: NodeJS.ErrnoException, socket: Socket): void {
  // A browser opens spare connections, and would take a 400 on one as its next request's answer.
  if (socket.bytesRead === 0) return void socket.destroy();
  const error = invalidRequest(CAUSES[code] ?? 'The request is not valid HTTP.');
  const { headers, body } = problem(error, randomUUID());
  const all = { ...headers, ...CORS_HEADERS, connection: 'close', 'content-length': body.length };
  const head = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.end(`HTTP/1.1 400 Bad Request\r\n${head.join('')}\r\n${body}`, () => socket.destroy());
}
