import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { json } from 'node:stream/consumers';
import { startEmbeddedStore } from '../../bin/local/embedded-store.js';
import { listen } from '../../bin/local/listen.js';
import { selfSigned } from '../support/certificate.js';
import { offlineEnvironment } from '../support/offline.js';
import { PLATFORM_SECRETS } from '../support/platforms.js';
import { answerFrom } from '../support/store-server.js';
import { runApp, secretAt } from '../support/synthesis.js';

export const WITH_KEY = { authorization: 'Bearer bench-key' };
const SECRETS = { ApiKey: 'bench-key', ...PLATFORM_SECRETS };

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
    AWS_ENDPOINT_URL_DYNAMODB: await serve((request, response) => {
      store.calls++;
      answerFrom(store)(request, response);
    }),
    AWS_ENDPOINT_URL_SECRETS_MANAGER: await serve(async (request, response) => {
      const SecretString = secretAt(SECRETS, (await json(request)).SecretId);
      response
        .setHeader('content-type', 'application/x-amz-json-1.1')
        .end(JSON.stringify({ SecretString }));
    }),
  };
  return store;
}

const stacks = new Map();

/** The environment that the stack gives a function, when it is deployed with these options. */
export function deployedAs(name, options) {
  const asked = JSON.stringify(options);
  if (!stacks.has(asked)) stacks.set(asked, runApp(options));
  return stacks.get(asked).variablesOf(name);
}

/** A new process for a handler. `run` invokes it `times` times, and `ms` is their mean. */
export async function startProbe(file, { environment }, variables = deployedAs('api')) {
  const child = fork('test/bench/probe.mjs', [file], {
    execArgv: [],
    env: { ...variables, ...environment },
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
