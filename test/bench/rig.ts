import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { json } from 'node:stream/consumers';
import { startEmbeddedStore } from '../../bin/local/embedded-store.js';
import { listen } from '../../bin/local/listen.js';
import { selfSigned } from '../support/certificate.js';
import { offlineEnvironment } from '../support/offline.js';
import { PLATFORM_SECRETS } from '../support/platforms.js';

export const WITH_KEY = { authorization: 'Bearer bench-key' };
const SECRETS = { 'api-key': 'bench-key', ...PLATFORM_SECRETS };

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** On stderr, so that `--json` leaves stdout to the figures. */
export function progress(text) {
  process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${text}` : text && `${text}\n`);
}

/** The embedded store, on disk, and a stand-in for Secrets Manager, each behind TLS. */
export async function startStore(folder) {
  const store = { ...(await startEmbeddedStore(folder)), calls: 0 };
  const certificate = selfSigned(folder);
  const serve = async (answer) =>
    `https://127.0.0.1:${await listen(createServer(certificate, answer))}`;
  store.environment = {
    ...offlineEnvironment(),
    NODE_EXTRA_CA_CERTS: certificate.file,
    TABLE_NAME: store.connection.tableName,
    STAGE: 'bench',
    ACCESS: 'private',
    API_KEY_SECRET_ARN: 'api-key',
    SLACK_SECRET_ARN: 'slack',
    DISCORD_SECRET_ARN: 'discord',
    TELEGRAM_SECRET_ARN: 'telegram',
    AWS_ENDPOINT_URL_DYNAMODB: await serve((request, response) => {
      store.calls++;
      store.server.emit('request', request, response);
    }),
    AWS_ENDPOINT_URL_SECRETS_MANAGER: await serve(async (request, response) => {
      const SecretString = SECRETS[(await json(request)).SecretId];
      response
        .setHeader('content-type', 'application/x-amz-json-1.1')
        .end(JSON.stringify({ SecretString }));
    }),
  };
  return store;
}

/** A new process for a handler. `run` invokes it `times` times, and `ms` is their mean. */
export async function startProbe(file, { environment }) {
  const child = fork('test/bench/probe.mjs', [file], {
    execArgv: [],
    env: environment,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  await once(child, 'message');
  const died = new AbortController();
  child.once('exit', () => died.abort());
  return {
    async run(event, times, allowed = [200, 201]) {
      child.send({ event, times });
      const [figures] = await once(child, 'message', { signal: died.signal });
      if (figures.statuses.every((status) => allowed.includes(status))) return figures;
      throw new Error(`${file} answered ${figures.statuses}`);
    },
    stop: () => child.kill() && once(child, 'exit'),
  };
}
