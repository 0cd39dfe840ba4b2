// The local service is open without being told so only on a first run, and then only to this machine.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { expectProblem } from '../support/http.js';
import { PLATFORM_SECRETS, TELEGRAM_HEADERS, telegramUpdate } from '../support/platforms.js';
import { scratchFolder, serve } from '../support/processes.js';

const ADVICE = 'set API_KEY, or ACCESS=public';

it.each(['', 'API_KEY= # hush', 'KEY=hush', '# API_KEY=hush'])(
  'does not start from a settings file of "%s"',
  async (text) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, '.env'), text);
    await expect(serve({}, { cwd, flags: ['--env'] })).rejects.toThrow(ADVICE);
  },
);

it('needs a key, or to be told that it is public, once its folder has had a key', async () => {
  const DATA_DIR = scratchFolder();
  const statusWith = async (env) => {
    const { get, child, ended } = await serve({ DATA_DIR, ...env });
    const { status } = await get('/games');
    child.kill('SIGKILL');
    await ended;
    return status;
  };
  expect([await statusWith({}), await statusWith({ API_KEY: 'k' })]).toEqual([200, 401]);
  await expect(statusWith({})).rejects.toThrow(`has had a key: ${ADVICE}`);
  expect(await statusWith({ ACCESS: 'public' })).toBe(200);
  await expect(statusWith({})).rejects.toThrow(ADVICE);
});

/** Unlike `fetch`, this can choose its Host. */
async function statusOf({ url }, method, path, headers, body) {
  const [response] = await once(request(url + path, { method, headers }).end(body), 'response');
  return response.resume().statusCode;
}

const ELSEWHERE = [
  { origin: 'https://other.example' },
  { origin: 'http://localhost.other.example' },
  { origin: 'null' },
  { host: 'rebound.example:3000' },
  { 'x-forwarded-host': 'tunnel.example' },
  ...['x-forwarded-for', 'x-real-ip', 'cf-connecting-ip'].map((name) => ({ [name]: '127.0.0.1' })),
  { 'x-forwarded-proto': 'https' },
  { forwarded: 'for=192.0.2.1' },
  { via: '1.1 Caddy' },
];

it('is closed to other sites by default, but takes their signed webhooks', async () => {
  const TELEGRAM_WEBHOOK_SECRET = PLATFORM_SECRETS.telegram.split(':')[1];
  const service = await serve({ DATA_DIR: scratchFolder(), TELEGRAM_WEBHOOK_SECRET });
  const update = JSON.stringify(telegramUpdate());
  for (const headers of ELSEWHERE) {
    for (const route of ['GET /games', 'POST /games', 'OPTIONS /games', 'POST /chat', 'POST /mcp'])
      expect(await statusOf(service, ...route.split(' '), headers), route).toBe(403);
    const signed = { ...headers, ...TELEGRAM_HEADERS };
    expect(await statusOf(service, 'POST', '/chat/telegram', signed, update)).toBe(200);
  }
  expectProblem(await service.get('/games', ELSEWHERE[0]), 403, 'forbidden', ADVICE);
  expect((await service.client.listGames()).games).toEqual([]);
  for (const headers of [{ origin: 'http://localhost:5173' }, { host: '[::1]:3000' }])
    expect(await statusOf(service, 'POST', '/games', headers)).toBe(201);
});

it('is closed to a request in HTTP/1.0, as an older nginx passes it on', async () => {
  const { host, hostname, port } = new URL((await serve({ DATA_DIR: scratchFolder() })).url);
  const socket = connect(Number(port), hostname);
  socket.write(`GET /games HTTP/1.0\r\nHost: ${host}\r\nConnection: close\r\n\r\n`);
  expect(await text(socket)).toMatch(/^HTTP\/1.1 403 /);
});

it.each([{ ACCESS: 'public' }, { API_KEY: 'k' }])('is open to other sites with %o', async (env) => {
  const service = await serve({ DATA_DIR: scratchFolder(), ...env });
  const key = env.API_KEY && { authorization: 'Bearer k' };
  for (const headers of ELSEWHERE)
    expect(await statusOf(service, 'GET', '/games', { ...headers, ...key })).toBe(200);
});
