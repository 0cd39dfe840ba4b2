import { requester, standIn } from '../support/http.js';
import { startService } from '../support/service.js';

const PASSED = ['accept', 'authorization', 'idempotency-key'];

export const isPlay = ({ method, url }) => method === 'POST' && url === '/games';
export const isList = ({ method, url }) => method === 'GET' && url.startsWith('/games?');

/** What can become of an answer, after the service has acted on its request. */
export const DROP = (_, response) => void response.destroy();
export const SIGN_IN_PAGE = () => ({ headers: { 'content-type': 'text/html' }, body: '<p>Wi-Fi' });

/** The real service, behind a proxy that can hold, drop or replace its answers. */
export async function startBehindProxy(options) {
  const service = await startService(options);
  const rules = new Set();
  const proxy = await standIn(async (request, response) => {
    const rule = [...rules].find(({ matches }) => matches(request));
    const sent = Object.entries(request.headers).filter(([name]) => PASSED.includes(name));
    const { status, headers, text } = await requester(service.url).send(
      request.method,
      request.url,
      request.body,
      Object.fromEntries(sent),
    );
    // The body has been decompressed on the way.
    const { 'content-encoding': _, 'content-length': __, ...kept } = headers;
    const answer = { status, headers: kept, body: text };
    return rule ? rule.fate(answer, response) : answer;
  });

  /** Gives the function that ends the meddling. */
  function meddle(matches, fate) {
    const rule = { matches, fate };
    rules.add(rule);
    return () => rules.delete(rule);
  }

  /**
   * Holds answers until `release`, which may give their fate, and counts those that the browser
   * stops waiting for.
   */
  function hold(matches) {
    let pass;
    const released = new Promise((resolve) => {
      pass = resolve;
    });
    const gate = { held: 0, abandoned: 0 };
    const stop = meddle(matches, (answer, response) => {
      gate.held++;
      response.on('close', () => response.writableEnded || gate.abandoned++);
      return released.then((fate) => (fate ? fate(answer, response) : answer));
    });
    const release = (fate) => {
      stop();
      pass(fate);
    };
    return Object.assign(gate, { stop, release });
  }

  return { ...service, url: proxy.url, requests: proxy.requests, meddle, hold };
}
