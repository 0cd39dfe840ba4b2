import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { startService } from '../support/service.js';

it('closes an unused connection without a word, and tells a slow request why', async () => {
  const { url } = await startService();
  const heardAfter = (sent) => {
    const socket = connect(new URL(url).port, '127.0.0.1');
    socket.write(sent);
    return text(socket);
  };
  const whole = 'GET /health HTTP/1.1\r\nHost: a\r\n\r\n';
  const [unused, usedOnce, slow] = await Promise.all(['', whole, 'GET /hea'].map(heardAfter));
  expect(unused).toBe('');
  expect(usedOnce.match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 200']);
  expect(slow).toMatch(/^HTTP\/1.1 400.*too long to arrive/s);
});
