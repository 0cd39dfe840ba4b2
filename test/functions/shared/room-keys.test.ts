import { describe, expect, it } from 'vitest';
import { localHandlers } from '../../../bin/local/handlers.js';
import { structuredLine } from '../../../functions/shared/runtime/log.js';
import { createClient } from '../../../lib/index.js';
import { claimsOf, unsignedKey } from '../../../lib/model/room-key.js';
import { DAY, MINUTE, stopClock } from '../../support/clock.js';
import { eventOf } from '../../support/event.js';
import { expectProblem } from '../../support/http.js';
import { PLATFORMS } from '../../support/platforms.js';
import { startService, WITH_KEY } from '../../support/service.js';
import { storeGames } from '../../support/stored-games.js';
import { watchStore, wholeTable } from '../../support/table.js';

const bearer = (key) => ({ authorization: `Bearer ${key}` });
const keyIn = (text) => /plrk_[\w-]+/.exec(text)[0];

it('mints a key for a room, with a link if it only reads, and stores and logs neither', async () => {
  const service = await startService({ access: 'private' });
  const { status, body } = await service.post(
    '/rooms/Slack%3AT1/keys',
    'can=Read&expiresAt=2999-01-01',
    WITH_KEY,
  );
  expect([status, body]).toEqual([
    201,
    {
      key: expect.stringMatching(/^plrk_/),
      room: 'slack:t1',
      can: 'read',
      expiresAt: '2999-01-01T00:00:00.000Z',
      url: `${service.url}/?room=slack%3At1#key=${body.key}`,
    },
  ]);
  const { key, ...rest } = await service.client.createKey('den', { can: 'play' });
  expect(rest).toEqual({ room: 'den', can: 'play', expiresAt: null, url: null });
  expect(await createClient({ url: service.url, apiKey: key }).playVerified()).toMatchObject({
    room: 'den',
  });
  const seen = JSON.stringify([
    await wholeTable(service),
    service.log.map((record) => structuredLine(record, 'test')),
  ]);
  expect(seen).not.toContain('plrk_');

  expectProblem(
    await service.post('/rooms/slack:t1/keys', { can: 'play' }, WITH_KEY),
    403,
    'forbidden',
  );
  expectProblem(
    await service.post('/rooms/den/keys', { can: 'read', expiresAt: '2020-01-01' }, WITH_KEY),
    400,
    'invalid_request',
    'future',
  );
  expectProblem(
    await service.post('/rooms/den/keys', {}, WITH_KEY),
    400,
    'invalid_request',
    '"can"',
  );
});

it.each([new Date('next week'), Number.NaN])(
  'mints no everlasting key from an expiry of %s',
  async (expiresAt) => {
    const { client } = await startService();
    await expect(client.createKey('den', { can: 'read', expiresAt })).rejects.toMatchObject({
      code: 'invalid_request',
      message: expect.stringContaining('"expiresAt"'),
    });
  },
);

it('costs a game one more read a minute, and is refused within a minute of revoking', async () => {
  const clock = stopClock();
  const service = await startService();
  const { key } = await service.client.createKey('den', { can: 'play' });
  const calls = watchStore(service);
  for (const later of [0, 1, MINUTE - 2, 1]) {
    clock.now += later;
    await service.post('/games', {}, bearer(key));
  }
  expect(calls.map(({ name }) => name).join()).toBe(
    'GetItem,PutItem,PutItem,PutItem,GetItem,PutItem',
  );

  // Another function revokes it, so this one's cache is not told.
  const other = localHandlers({ ...service.runtime, connection: service.connection }, '').api;
  expect((await other(eventOf('DELETE', '/rooms/den/keys', '', WITH_KEY))).statusCode).toBe(204);
  const { data } = (await service.post('/chat', { text: 'link', player: 'Ada' }, bearer(key))).body;
  clock.now += MINUTE;
  for (const revoked of [key, keyIn(data.url)]) {
    expectProblem(await service.get('/games', bearer(revoked)), 401, 'unauthorized', 'revoked');
  }
});

it('takes a new key at once, after the old ones were revoked elsewhere', async () => {
  const service = await startService();
  const { client, get } = service;
  await get('/games', bearer((await client.createKey('den', { can: 'read' })).key));
  const warm = service.runtime.connection;
  watchStore(service);
  await client.revokeKeys('den');
  const { key } = await client.createKey('den', { can: 'read' });
  service.runtime.connection = warm;
  expect((await get('/games', bearer(key))).status).toBe(200);
});

it('never lets an expired, damaged or altered key fall through to the lobby', async () => {
  const clock = stopClock();
  const { client, post, get, games } = await startService();
  const { key } = await client.createKey('den', {
    can: 'read',
    expiresAt: new Date(clock.now + DAY),
  });
  await client.createKey('other', { can: 'read' });
  const altered = (change) => unsignedKey({ ...claimsOf(key), ...change }, '0') + key.slice(-33);
  for (const bad of [
    key.slice(0, -1),
    'plrk_',
    `plrk_A_${'0'.repeat(32)}`,
    altered({ can: 'play' }),
    altered({ room: 'other' }),
    altered({ expiresAt: null }),
  ]) {
    const response = await post('/games', {}, bearer(bad));
    expectProblem(response, 401, 'unauthorized', 'Ask for a new one');
    expect(response.text).not.toContain('plrk_');
  }
  clock.now += DAY;
  expectProblem(await get('/games', bearer(key)), 401, 'unauthorized', 'expired');
  expect((await get('/health', bearer(key))).status).toBe(200);
  expect(await games()).toEqual([]);
});

it('never lets a key that is sent in the wrong form fall through to the lobby', async () => {
  const { client, post, games } = await startService();
  const { key } = await client.createKey('den', { can: 'play' });
  for (const authorization of [key, `Token ${key}`, `Bearer "${key}"`, `Bearer Bearer ${key}`]) {
    const response = await post('/games', {}, { authorization });
    expectProblem(response, 401, 'unauthorized', 'Bearer KEY');
    expect(response.text).not.toContain('plrk_');
  }
  expect(await games()).toEqual([]);
});

it("opens no other room by a cursor or by another's commitment", async () => {
  const service = await startService();
  await storeGames(service, [{}, {}]);
  const headers = bearer((await service.client.createKey('den', { can: 'play' })).key);
  const { nextCursor } = await service.client.listGames({ limit: 1 });
  expectProblem(
    await service.get(`/games?cursor=${nextCursor}`, headers),
    400,
    'invalid_request',
    'cursor',
  );
  const exchange = { commitment: (await service.post('/commitments')).body.id, clientSeed: 's' };
  await service.post('/games', exchange);
  expectProblem(await service.post('/games', exchange, headers), 409, 'commitment_used');
  expect((await service.get('/games?room=+DEN', headers)).status).toBe(200);
});

it('says how to set a key on a service that has none', async () => {
  const { get } = await startService({ secrets: {} });
  expectProblem(await get('/rooms'), 401, 'unauthorized', 'API_KEY');
  expect((await (await startService()).get('/rooms')).text).not.toContain('API_KEY');
});

describe('link', () => {
  it.each(PLATFORMS)(
    "opens the member's room on $platform, read-only, for seven days",
    async ({ say, room }) => {
      const clock = stopClock();
      const service = await startService({ access: 'private' });
      await say(service, 'play');
      const { said } = await say(service, 'link');
      const [game] = (await service.get('/games', bearer(keyIn(said)))).body.games;
      expect(said.replace('&amp;', '&')).toContain(
        `${service.url}/?${new URLSearchParams({ room: room(), player: game.player })}#key=`,
      );
      expect(claimsOf(keyIn(said))).toEqual({
        room: room(),
        can: 'read',
        expiresAt: clock.ago(-7 * DAY),
      });
    },
  );

  it('is the plain address for a stranger, on a public service', async () => {
    const { post, url } = await startService();
    expect((await post('/chat', { text: 'link', player: 'A&B', room: 'den' })).body.data).toEqual({
      url: `${url}/?room=den&player=A%26B&own=1`,
      expiresAt: null,
    });
  });

  it.each([
    ['http://box.example:8080', { isLocal: true }, { host: 'box.example:8080' }],
    [
      'https://tunnel.example',
      { isLocal: true },
      {
        host: 'localhost',
        'x-forwarded-host': 'tunnel.example, inner',
        'x-forwarded-proto': 'https',
      },
    ],
    [
      'http://localhost',
      { isLocal: true },
      { host: 'localhost', 'x-forwarded-host': 'a.example/<b>' },
    ],
    [
      'https://dice.example/base',
      { isLocal: true, publicUrl: 'https://dice.example/base' },
      { host: 'localhost' },
    ],
    [
      'https://abc123.execute-api.us-east-1.amazonaws.com',
      { isLocal: false },
      { 'x-forwarded-host': 'other.example' },
    ],
  ])('is at %s', async (address, { isLocal, publicUrl }, headers) => {
    const { runtime, handlers } = await startService();
    Object.assign(runtime, { isLocal, settings: { ...runtime.settings, publicUrl } });
    const { body } = await handlers.chat(eventOf('POST', '/chat?text=link&player=a', '', headers));
    expect(JSON.parse(body).data.url).toBe(`${address}/?room=lobby&player=a&own=1`);
  });
});

it('tells a program why a key is refused', async () => {
  const clock = stopClock();
  const { client, url } = await startService();
  const lasting = await client.createKey('den', { can: 'read' });
  const brief = await client.createKey('den', { can: 'read', expiresAt: clock.ago(-1) });
  await client.revokeKeys('den');
  clock.now++;
  const keys = { damaged: lasting.key.slice(0, -1), expired: brief.key, revoked: lasting.key };
  for (const [reason, apiKey] of Object.entries(keys)) {
    await expect(createClient({ url, apiKey }).stats()).rejects.toMatchObject({ reason });
  }
});
