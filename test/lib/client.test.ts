import { expect, it, vi } from 'vitest';
import { serviceUrl } from '../../lib/client/service-url.js';
import { createClient, PasslineError } from '../../lib/index.js';
import { dishonestService, standIn, swapClientSeed } from '../support/http.js';
import { collect, startService } from '../support/service.js';
import { storeGames } from '../support/stored-games.js';

it.each([
  ['localhost:3000/', 'http://localhost:3000'],
  [' abc.example/base// ', 'https://abc.example/base'],
  ['http://[::1]:3000/?room=den', 'http://[::1]:3000'],
])('reads the address %s', (typed, url) => {
  expect(serviceUrl(typed)).toBe(url);
});

it('refuses a bad address, key or id without showing a secret', async () => {
  for (const url of ['', 'ftp://a.example', 'https://me:secret@a.example', undefined]) {
    expect(() => createClient({ url })).toThrow(/^The URL must be/);
  }
  const url = 'localhost:1';
  expect(() => createClient({ url, timeoutMs: Number.POSITIVE_INFINITY })).toThrow('timeoutMs');
  expect(() => createClient({ url, apiKey: 'sec\nret' })).toThrow(
    /^"apiKey" must be printable ASCII.$/,
  );
  await expect(createClient({ url }).getGame('')).rejects.toMatchObject({
    code: 'invalid_request',
  });
});

it('iterates over every page, fetching no more than is asked for', async () => {
  const service = await startService();
  const stored = await storeGames(service, Array(7).fill({ player: 'A&B' }));
  const query = { player: 'a&b', limit: 2, since: new Date(stored[1].playedAt) };
  expect(await collect(service.client.games(query))).toEqual(stored.slice(1).reverse());
  expect(service.log).toHaveLength(3);
  await service.client.games(query).next();
  expect(service.log).toHaveLength(4);
});

it('throws typed errors, and does not retry a refusal', async () => {
  const { url, log } = await startService();
  const error = await createClient({ url })
    .listGames({ limit: 0 })
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PasslineError);
  expect(error).toMatchObject({
    status: 400,
    code: 'invalid_request',
    requestId: log[0].requestId,
  });
  expect(error.message).toContain('"limit"');
  expect(log).toHaveLength(1);
});

it.each([
  [{ status: 429, body: { message: 'Too Many Requests' } }, 429, 'throttled', 2],
  [{ status: 502, body: '<h1>Bad Gateway</h1>' }, 502, 'gateway_error', 2],
  [{ status: 200, body: '<h1>Welcome</h1>' }, 200, 'bad_answer', 1],
  [{ status: 301, headers: { location: '/games' } }, 301, 'bad_answer', 1],
])(
  "makes sense of an answer that is not the service's (%#)",
  async (answer, status, code, calls) => {
    const { url, requests } = await standIn(() => answer);
    const played = createClient({ url, retries: 1 }).play({ idempotencyKey: 'k' });
    await expect(played).rejects.toMatchObject({ status, code, idempotencyKey: 'k' });
    expect(requests).toHaveLength(calls);
  },
);

it('waits as long as Retry-After says, up to five seconds', async () => {
  const waits = ['2', '3600', 'soon'];
  const { url } = await standIn(() =>
    waits.length
      ? { status: 503, headers: { 'retry-after': waits.shift() }, body: {} }
      : { body: {} },
  );
  const pauses = [];
  const { setTimeout } = globalThis;
  vi.spyOn(Math, 'random').mockReturnValue(0);
  vi.spyOn(globalThis, 'setTimeout').mockImplementation((act, ms, ...rest) => {
    const isPause = new Error().stack.includes('client/transport') && act.name === '';
    return setTimeout(act, isPause ? pauses.push(ms) : ms, ...rest);
  });
  await createClient({ url }).odds();
  expect(pauses).toEqual([2100, 5000, 400]);
});

it('gives up on a silent or absent service', async () => {
  const { url } = await standIn(() => {});
  await expect(createClient({ url, timeoutMs: 20, retries: 1 }).odds()).rejects.toMatchObject({
    status: 0,
    code: 'timeout',
  });
  const absent = await standIn((_, response) => void response.destroy());
  await expect(createClient({ url: absent.url, retries: 0 }).odds()).rejects.toMatchObject({
    status: 0,
    code: 'unreachable',
  });
});

it.each([
  ['play', (client) => client.play()],
  ['playVerified', (client) => client.playVerified()],
  ['chat', async (client) => (await client.chat({ text: '', player: 'Ada' })).game],
])('plays once in %s, though answers are lost', async (_, play) => {
  const service = await startService();
  let lost = 0;
  const lossy = await standIn(async ({ url, body, headers }, response) => {
    const key = headers['idempotency-key'];
    const answer = await service.post(url, body, key && { 'idempotency-key': key });
    if (url !== '/commitments' && lost++ < 2) return void response.destroy();
    return { status: answer.status, body: answer.text };
  });
  const game = await play(createClient({ url: lossy.url }));
  expect(lost).toBe(3);
  expect(await service.games()).toEqual([game]);
});

it('sends a fresh client seed for each verified game', async () => {
  const { client } = await startService();
  const [first, second] = [await client.playVerified(), await client.playVerified()];
  expect(first.proof.clientSeed).toMatch(/^[0-9a-f]{32}$/);
  expect(first.proof.clientSeed).not.toBe(second.proof.clientSeed);
});

it('catches a service that swaps the client seed or the commitment, or drops both', async () => {
  const service = await startService();
  const other = (await service.post('/commitments')).body.id;
  for (const [cause, tamper] of [
    ['client seed is not the one', swapClientSeed],
    ['hash is not the one', (body) => (body.commitment ? { ...body, commitment: other } : body)],
    ['no proof', () => ({})],
  ]) {
    const { url } = await dishonestService(service.url, tamper);
    await expect(createClient({ url }).playVerified()).rejects.toMatchObject({
      code: 'verification_failed',
      message: expect.stringContaining(cause),
    });
  }
});

it('holds a service that withheld its answer to the same commitment and seed', async () => {
  const { client, proxy, games } = await startService({ faulty: true });
  let puts = 0;
  proxy.fault = (operation) => (operation === 'PutItem' && puts++ > 0 ? 'drop-answer' : 'none');
  await expect(client.playVerified({ player: 'Ada' })).rejects.toMatchObject({ status: 503 });

  proxy.fault = () => 'none';
  const [withheld] = await games();
  expect((await client.playVerified({ player: 'Bob' })).id).not.toBe(withheld.id);
  expect(await client.playVerified({ player: 'Ada' })).toEqual(withheld);
  expect((await client.playVerified({ player: 'Ada' })).id).not.toBe(withheld.id);
});

it.each(['<p>Wi-Fi', '{}'])(
  'gives verified plays that overlap a game each, and finishes one that a proxy answered with %s',
  async (page) => {
    const service = await startService();
    let isSignedIn = true;
    const proxy = await standIn(async ({ url, body }) => {
      const { status, text } = await service.post(url, body);
      return isSignedIn || url === '/commitments' ? { status, body: text } : { body: page };
    });
    const client = createClient({ url: proxy.url });
    await Promise.all([client.playVerified(), client.playVerified(), client.playVerified()]);
    isSignedIn = false;
    await expect(client.playVerified()).rejects.toMatchObject({ code: 'bad_answer' });
    isSignedIn = true;
    await client.playVerified();
    expect(await service.games()).toHaveLength(4);
  },
);
