import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { listen } from '../../bin/local/listen.js';

/** Requests to one address, with the answers read in full. A plain object is sent as JSON. */
export function requester(url) {
  async function send(method, path, content, headers = {}) {
    const isJson = content?.constructor === Object;
    const response = await fetch(url + path, {
      method,
      body: isJson ? JSON.stringify(content) : content,
      headers: { ...(isJson && { 'content-type': 'application/json' }), ...headers },
    });
    // Not response.text(), which would drop a byte order mark.
    const text = Buffer.from(await response.arrayBuffer()).toString();
    const received = Object.fromEntries(response.headers);
    const body = text && /json/.test(received['content-type']) ? JSON.parse(text) : undefined;
    return { status: response.status, headers: received, text, body };
  }
  return {
    send,
    get: (path, headers) => send('GET', path, undefined, headers),
    post: (path, content, headers) => send('POST', path, content, headers),
  };
}

export function expectProblem(response, status, code, cause = '') {
  expect(response.headers['content-type']).toBe('application/problem+json');
  expect(response.status).toBe(status);
  expect(response.body).toMatchObject({ status, code, detail: expect.stringContaining(cause) });
}

/** A loopback server for one test. `reply` gives `{ status, headers, body }`, or nothing to hang. */
export async function standIn(reply) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const text = (await buffer(request)).toString();
    const { method, url, headers } = request;
    const seen = { method, url, headers, text, body: text ? JSON.parse(text) : undefined };
    requests.push(seen);
    const answer = await reply(seen, response);
    if (!answer) return;
    response.writeHead(answer.status ?? 200, answer.headers);
    response.end(typeof answer.body === 'string' ? answer.body : JSON.stringify(answer.body));
  });
  const url = `http://127.0.0.1:${await listen(server)}`;
  onTestFinished(() => server.close().closeAllConnections());
  return { url, requests };
}

/** A service that passes everything on to a real one, after `tamper` has changed the body. */
export function dishonestService(realUrl, tamper) {
  return standIn(async ({ method, url, body }) => {
    const { status, headers, text } = await requester(realUrl).send(
      method,
      url,
      body && tamper(body),
    );
    return { status, headers: { 'content-type': headers['content-type'] }, body: text };
  });
}

export const swapClientSeed = (body) =>
  body.clientSeed ? { ...body, clientSeed: 'theirs' } : body;
