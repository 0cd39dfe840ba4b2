// The API's bundle against a store behind TLS, as DynamoDB is.
import { once } from 'node:events';
import { createServer } from 'node:https';
import { expect, it, onTestFinished } from 'vitest';
import { listen } from '../../bin/local/listen.js';
import { bundleFolder } from '../../infra/bundle-folder.js';
import { selfSigned } from '../support/certificate.js';
import { eventOf } from '../support/event.js';
import { scratchFolder, start } from '../support/processes.js';

async function functionBehindTls(settings) {
  const certificate = selfSigned(scratchFolder());
  const store = createServer(certificate, (_, response) => response.end('{}'));
  const connections = [];
  store.on('secureConnection', (socket) => connections.push(socket));
  onTestFinished(() => store.close().closeAllConnections());
  const env = {
    TABLE_NAME: 'table',
    STAGE: 'test',
    ACCESS: 'public',
    AWS_ENDPOINT_URL_DYNAMODB: `https://127.0.0.1:${await listen(store)}`,
    NODE_EXTRA_CA_CERTS: certificate.file,
    ...settings,
  };
  const host = ['test/support/lambda-host.mjs', bundleFolder('api'), 'index.handler'];
  const { child } = start(process.execPath, host, {
    env,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const play = async () => {
    child.send({ event: eventOf('POST', '/games') });
    return (await once(child, 'message'))[0].answer.statusCode;
  };
  return { store, connections, play };
}

it('connects before its first request, and keeps to that connection', async () => {
  const { store, connections, play } = await functionBehindTls();
  await once(store, 'secureConnection');
  expect([await play(), await play(), connections.length]).toEqual([201, 201, 1]);
});

it('connects again if the store has closed that one', async () => {
  const { store, connections, play } = await functionBehindTls();
  const [socket] = await once(store, 'secureConnection');
  await once(socket.end(), 'close');
  expect([await play(), connections.length]).toEqual([201, 2]);
});

it('sends nothing to a store whose certificate it does not trust', async () => {
  const { store, play } = await functionBehindTls({
    NODE_EXTRA_CA_CERTS: undefined,
    AWS_MAX_ATTEMPTS: '1',
  });
  const requests = [];
  store.on('request', (request) => requests.push(request));
  expect(await play()).toBeGreaterThanOrEqual(500);
  expect(requests).toEqual([]);
});
