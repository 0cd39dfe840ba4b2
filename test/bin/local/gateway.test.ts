import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { startGateway } from '../../../bin/local/gateway.js';
import { requester } from '../../support/http.js';
import { startService } from '../../support/service.js';

function rawRequest(url, head) {
  const socket = connect(new URL(url).port, '127.0.0.1').setEncoding('utf8');
  socket.on('error', () => {});
  socket.write(`${head}\r\nHost: rebound.example\r\n\r\n`);
  onTestFinished(() => socket.destroy());
  return { socket, answer: once(socket, 'data').then(([text]) => text) };
}

async function recordingGateway(beforeAnswer = () => {}) {
  const events = [];
  const record = (name) => async (event) => {
    events.push({ name, ...event });
    await beforeAnswer();
    return { statusCode: 200, headers: {}, body: 'done' };
  };
  const gateway = await startGateway({
    api: record('api'),
    chat: record('chat'),
    mcp: record('mcp'),
  });
  onTestFinished(gateway.close);
  return { ...gateway, ...requester(gateway.url), events };
}

it('makes the events that API Gateway would, for the function that it would call', async () => {
  const { url, post, events } = await recordingGateway();
  await post('/chat/slack?a=1&a=2', new URLSearchParams({ text: 'é' }));
  await post('/chatter', { text: 'é' });
  await rawRequest(url, 'GET /mcp/ HTTP/1.1\r\nX-Twice: 1\r\nx-twice: 2').answer;
  expect(events).toMatchObject([
    {
      name: 'chat',
      rawQueryString: 'a=1&a=2',
      isBase64Encoded: true,
      body: btoa('text=%C3%A9'),
    },
    { name: 'api', rawPath: '/chatter', isBase64Encoded: false, body: '{"text":"é"}' },
    {
      name: 'mcp',
      headers: { 'x-twice': '1,2' },
      requestContext: { domainName: new URL(url).host },
    },
  ]);
});

it('refuses a body that is declared too large, before any of it is sent', async () => {
  const { url } = await startService();
  const { answer } = rawRequest(url, 'POST /games HTTP/1.1\r\nContent-Length: 1000000000');
  expect(await answer).toMatch(/^HTTP\/1.1 413.*access-control-allow-origin.*body_too_large/s);
});

it('refuses a body with no end once it passes the limit, and hangs up', async () => {
  const { url, games } = await startService();
  const { socket, answer } = rawRequest(url, 'POST /games HTTP/1.1\r\nTransfer-Encoding: chunked');
  socket.write(`400\r\n${' '.repeat(1024)}\r\n`.repeat(17));
  expect(await answer).toMatch(/^HTTP\/1.1 413/);
  await once(socket, 'close');
  expect(await games()).toEqual([]);
});

it('hands on no more of a huge body than it needs', async () => {
  const { url, events } = await recordingGateway();
  const { socket, answer } = rawRequest(url, 'POST /games HTTP/1.1\r\nTransfer-Encoding: chunked');
  socket.write(`800000\r\n${' '.repeat(0x800000)}`);
  await answer;
  expect(events[0].body.length).toBeLessThan(200_000);
});

it('plays nothing for a caller that hangs up in mid-body', async () => {
  const { url, games } = await startService();
  const { socket } = rawRequest(url, 'POST /games HTTP/1.1\r\nContent-Length: 20');
  await once(socket.end('player=A').resume(), 'close');
  expect(await games()).toEqual([]);
});

it('finishes the request in hand when it is closed', async () => {
  const gateway = await recordingGateway(() => void gateway.close());
  expect((await gateway.get('/')).text).toBe('done');
});

it('is not closed until the work of a caller that has hung up is done', async () => {
  const order = [];
  const caller = new AbortController();
  let closing;
  const gateway = await startGateway({
    async api() {
      caller.abort();
      closing = gateway.close().then(() => order.push('closed'));
      await sleep(300);
      order.push('done');
      return { statusCode: 200, headers: {}, body: '' };
    },
  });
  await expect(fetch(gateway.url, { signal: caller.signal })).rejects.toThrow('aborted');
  await closing;
  expect(order).toEqual(['done', 'closed']);
});

it.each([
  ['GET /games?player=José HTTP/1.1', 'Percent-encode'],
  [`GET /${'x'.repeat(20_000)} HTTP/1.1`, 'too long'],
  ['HELLO', 'not valid HTTP'],
])('says why it cannot read a request (%#)', async (head, cause) => {
  const { answer } = rawRequest((await recordingGateway()).url, head);
  expect(await answer).toMatch(new RegExp(`^HTTP/1.1 400.*problem.*${cause}`, 's'));
});

it('keeps an idle connection for longer than a proxy does', async () => {
  const { url } = await startService();
  const [, seconds] = /timeout=(\d+)/.exec(
    (await fetch(`${url}/health`)).headers.get('keep-alive'),
  );
  expect(Number(seconds)).toBeGreaterThan(120);
});
