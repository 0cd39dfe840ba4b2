import { expect, it } from 'vitest';
import { ServiceError } from '../../lib/model/service-error.js';
import { standIn } from '../support/http.js';
import { lagIndexes } from '../support/lagging-index.js';
import { scratchFolder, serve, start } from '../support/processes.js';
import { KEY, startService, WITH_KEY } from '../support/service.js';
import { storeGames } from '../support/stored-games.js';
import { wholeTable } from '../support/table.js';

const LAG_MS = 1000;

async function check(url, key = KEY, PASSLINE_ACCESS = '') {
  const { code, stdout, stderr } = await start('npm', ['run', '--silent', 'test:deployed'], {
    env: {
      PASSLINE_URL: url,
      PASSLINE_API_KEY: key,
      PASSLINE_ACCESS,
      NO_COLOR: '1',
      npm_config_update_notifier: 'false',
    },
  }).ended;
  expect(stdout + stderr).not.toMatch(new RegExp(`${KEY}|plrk_`));
  const failed = [...stdout.matchAll(/× .*? > (.+?):/g)].map(([, step]) => step);
  return { code, stdout, stderr, failed };
}

/** A service with games in some rooms, and indexes that lag. */
async function laggingService(options, rooms, misread) {
  const service = await startService(options);
  const { copy, calls } = await lagIndexes(service, LAG_MS, misread);
  const games = rooms.map((room, at) => ({ id: `g${at}`, room, player: 'forget' }));
  for (const store of [service, copy]) await storeGames(store, games);
  return { ...service, calls, before: await wholeTable(service) };
}

/** A gateway in front of the service. `meddle` may change a request, or give an answer of its own. */
function gatewayTo(service, meddle) {
  return standIn(async (request) => {
    const own = meddle(request);
    if (own) return own;
    const {
      method,
      url,
      text,
      headers: { 'content-length': _, ...sent },
    } = request;
    const answer = await service.send(method, url, text || undefined, {
      ...sent,
      'accept-encoding': 'identity',
    });
    return { ...answer, body: answer.text };
  });
}

/** All that the check may leave for good is the markers of its three rooms and its forgotten game. */
async function expectNoTrace(service) {
  const shapeOf = (item) => Object.keys(item).sort().join();
  const after = (await wholeTable(service)).filter(
    (item) => shapeOf(item) !== 'expiresAt,format,ids,pk',
  );
  const markers = [...Array(3).fill('erasedAt,format,pk'), 'format,pk,spent'];
  const isMarker = (item) => markers.includes(shapeOf(item));
  expect(after.filter((item) => !isMarker(item))).toEqual(service.before);
  expect(after.filter(isMarker).map(shapeOf).sort()).toEqual(markers);
}

it('passes on `passline serve`, and leaves no room', async () => {
  const { url, get } = await serve({ API_KEY: KEY, DATA_DIR: scratchFolder() });
  expect(await check(url)).toMatchObject({ code: 0, stdout: expect.stringContaining('15 passed') });
  expect((await get('/rooms', WITH_KEY)).body.rooms).toEqual([]);
});

it('passes on a private service with many rooms, a lagging index and a throttle', async () => {
  const rooms = Array.from({ length: 200 }, (_, at) => `room-${at}`);
  const options = { access: 'private', timeZone: 'Australia/Sydney', keepDays: 30 };
  const service = await laggingService(options, rooms);
  const throttled = new Set();
  const gateway = await gatewayTo(service, ({ method, url }) => {
    const route = `${method} ${url.split(/[/?]/)[1]}`;
    if (throttled.has(route)) return;
    throttled.add(route);
    return { status: 429, body: { message: 'Too Many Requests' } };
  });
  const result = await check(` ${gateway.url.replace('http://', '')}/ `, `${KEY}\n`);
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('15 passed') });
  await expectNoTrace(service);
  expect(service.calls.filter((name) => name === 'ScanCommand').length).toBeLessThan(rooms.length);
});

it('names a wrong skip and a lost "//", and still cleans up', async () => {
  const stayInRoom = (input) =>
    input.ExclusiveStartKey?.pk.S === '~'
      ? { ...input, ExclusiveStartKey: { ...input.ExclusiveStartKey, position: { S: '0' } } }
      : input;
  const service = await laggingService({ access: 'public' }, ['lobby', 'keys'], stayInRoom);
  const gateway = await gatewayTo(service, (request) => {
    request.url = request.url.replaceAll('//', '/');
  });
  const { code, failed, stderr } = await check(gateway.url, KEY, 'public');
  expect({ code, failed }).toEqual({ code: 1, failed: ['room list', 'path'] });
  expect(stderr).toContain('The skip does not get past a room.');
  expect(stderr).toContain('The "//" was lost on the way');
  await expectNoTrace(service);
});

it('names an open door, a missing page and a secret that cannot be read', async () => {
  const service = await startService({ access: 'public' });
  const { secret } = service.runtime;
  service.runtime.secret = (name) =>
    name === 'telegram'
      ? Promise.reject(new ServiceError('secret_unavailable', 'Down.'))
      : secret(name);
  const gateway = await gatewayTo(service, ({ url }) => url === '/page.js' && { status: 404 });
  const { code, failed, stderr } = await check(gateway.url);
  expect({ code, failed }).toEqual({ code: 1, failed: ['access', 'page', 'secrets'] });
  expect(stderr).toContain('Set PASSLINE_ACCESS=public');
});

it('stops with one sentence, and plays nothing, without the address or the right key', async () => {
  const service = await startService({ access: 'public' });
  const unset =
    'Set PASSLINE_URL and PASSLINE_API_KEY to the address and the API key of the service.\n';
  const wrong = 'The service does not accept PASSLINE_API_KEY as its API key.\n';
  expect(await check(undefined)).toMatchObject({ code: 1, stderr: unset });
  expect(await check(service.url, ' ')).toMatchObject({ code: 1, stderr: unset });
  expect(await check(service.url, `not-${KEY}`)).toMatchObject({ code: 1, stderr: wrong });
  expect(await wholeTable(service)).toEqual([]);
});
