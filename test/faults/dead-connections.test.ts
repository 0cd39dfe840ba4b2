// Connections that die while Lambda has the function frozen, so that it is not told.
import { createServer, connect as dial } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { listen } from '../../bin/local/listen.js';
import { cachedSecrets } from '../../functions/shared/runtime/secrets.js';
import { MINUTE, stopClock } from '../support/clock.js';
import { standIn } from '../support/http.js';
import { PLATFORM_SECRETS, PLATFORMS } from '../support/platforms.js';
import { startService } from '../support/service.js';
import { connectTo } from '../support/store.js';
import { storeGames } from '../support/stored-games.js';

/** Passes bytes on, until `kill` dooms the connections that are open. */
async function startWire(target) {
  const fates = new Map();
  const wire = { deadUses: 0 };
  const server = createServer((near) => {
    const far = dial(new URL(target).port, '127.0.0.1').on('error', () => {});
    fates.set(near, 'alive');
    far.pipe(near, { end: false });
    near.on('error', () => {}).on('close', () => fates.delete(near) && far.destroy());
    near.on('data', (bytes) => {
      if (fates.get(near) === 'alive') return far.write(bytes);
      wire.deadUses++;
      if (fates.get(near) === 'reset') near.resetAndDestroy();
    });
  });
  onTestFinished(() => {
    for (const socket of fates.keys()) socket.destroy();
    server.close();
  });
  wire.url = `http://127.0.0.1:${await listen(server)}`;
  wire.kill = (fate) => [...fates.keys()].map((socket) => fates.set(socket, fate)).length;
  return wire;
}

it.each([
  ['reset', 0],
  ['reset', 10 * MINUTE],
  ['silent', MINUTE],
  ['silent', 10 * MINUTE],
])('loses no play when its connections are %s after %i ms', async (fate, idleMs) => {
  const clock = stopClock();
  const service = await startService();
  const { say, room } = PLATFORMS.find(({ platform }) => platform === 'telegram');
  const manager = await standIn(() => ({ body: { SecretString: PLATFORM_SECRETS.telegram } }));
  const wires = [await startWire(service.storeUrl), await startWire(manager.url)];
  vi.stubEnv('AWS_ENDPOINT_URL_SECRETS_MANAGER', wires[1].url);
  vi.stubEnv('TELEGRAM_SECRET_ARN', 'telegram');
  const { tableName } = service.connection;
  const connection = connectTo(wires[0].url, 60_000, tableName);
  Object.assign(service.runtime, { connection, secret: cachedSecrets(connection.readSecret) });

  await storeGames(service, Array(25).fill({ room: room(), player: '2' }));
  await say(service, 'forget me', { user: 2 });
  const [stores, secrets] = wires.map((wire) => wire.kill(fate));
  expect([stores > 10, secrets]).toEqual([true, 1]);
  clock.now += idleMs;

  for (let played = 0; played < 8; played++)
    expect((await say(service, '')).said).toMatch(/You (win|lose)|No decision/);
  expect(service.log.flatMap(({ outcomes }) => outcomes)).toHaveLength(8);
  expect(wires.map(({ deadUses }) => deadUses > 0)).toEqual([idleMs === 0, false]);
});
