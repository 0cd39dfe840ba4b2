import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { startService } from '../support/service.js';

it('closes an unused connection without a word, keeps a used one, and tells a slow request why', async () => {
  const { url } = await startService();
  const open = (sent) => {
    const socket = connect(new URL(url).port, '127.0.0.1');
    socket.write(sent);
    return socket;
  };
  const request = 'GET /health HTTP/1.1\r\nHost: a\r\n';
  const used = open(`${request}\r\n`);
  const [unused, slow] = await Promise.all(['', 'GET /hea'].map(open).map(text));
  expect(unused).toBe('');
  expect(slow).toMatch(/^HTTP\/1.1 400.*too long to arrive/s);
  used.write(`${request}Connection: close\r\n\r\n`);
  expect((await text(used)).match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 200', 'HTTP/1.1 200']);
});
