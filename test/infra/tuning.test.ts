// Each of these fails if an upgrade of the SDK or of esbuild undoes a piece of functions/shared/aws.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { build } from 'esbuild';
import { expect, it, onTestFinished, vi } from 'vitest';
import { functionBuild } from '../../infra/build/bundle.js';
import { bundleWithout, PIECES } from '../bench/piece-list.js';
import { standIn } from '../support/http.js';
import { scratchFolder } from '../support/processes.js';
import { connectTo } from '../support/store.js';
import { tableOf } from '../support/stored-games.js';

async function bundledInputs(change) {
  const options = { ...functionBuild('chat', scratchFolder()), metafile: true, ...change };
  const { outputs } = (await build(options)).metafile;
  return Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

it('leaves out of a bundle the parts of the SDK that it would otherwise hold', async () => {
  const unused = ['credential-provider-', 'event-streams/'];
  const among = (inputs) => unused.filter((part) => inputs.some((path) => path.includes(part)));
  expect(among(await bundledInputs({ alias: {}, external: [] }))).toEqual(unused);
  const inputs = await bundledInputs();
  expect(among(inputs)).toEqual([]);
  expect(inputs.filter((path) => /dist-cjs|bowser|client-secrets-manager/.test(path))).toEqual([]);
});

it("imports none of Node's modules, which would load all that they export", () => {
  const code = readFileSync('dist/bundles/chat/index.mjs', 'utf8');
  expect([/\bfrom ?"node:/.test(code), code.includes('require("node:')]).toEqual([false, true]);
});

it('loads no Web Crypto at its start', () => {
  const bundle = pathToFileURL('dist/bundles/chat/index.mjs');
  const script = `import('${bundle}').then(() => console.log(process.moduleLoadList.join()))`;
  const env = { ...process.env, TABLE_NAME: 'any', STAGE: 'test' };
  const loaded = execFileSync(
    process.execPath,
    ['--import', './test/support/no-network.mjs', '--input-type=module'],
    { env, input: script, encoding: 'utf8' },
  );
  expect([loaded.includes('crypto/hash'), loaded.includes('webcrypto')]).toEqual([true, false]);
});

it('has no Unicode pattern as a literal', () => {
  const code = readFileSync('dist/bundles/chat/index.mjs', 'utf8');
  const built = String.raw`new RegExp("[\\p{Cc}`;
  expect([code.includes(String.raw`/[\p{`), code.includes(built)]).toEqual([false, true]);
});

it('drops three steps that the SDK has', () => {
  const namesIn = (client) => client.middlewareStack.identify().map((entry) => entry.split(' ')[0]);
  const kept = namesIn(connectTo('http://127.0.0.1:1').client);
  expect(namesIn(new DynamoDBClient()).filter((name) => !kept.includes(name))).toHaveLength(3);
});

it('builds its chain of steps once for each kind of call', async () => {
  const connection = connectTo((await standIn(() => ({ body: {} }))).url);
  const builds = vi.spyOn(connection.client.middlewareStack, 'concat');
  for (const key of ['a', 'b', 'c']) await tableOf(connection).get(key);
  expect(builds).toHaveBeenCalledTimes(1);
});

it('reads no profile file, where a default client does', async () => {
  const { url } = await standIn(() => ({ body: {} }));
  const reads = vi.fn(() => `${scratchFolder()}/config`);
  const { env } = process;
  process.env = Object.defineProperty({ ...env }, 'AWS_CONFIG_FILE', { get: reads });
  onTestFinished(() => Object.assign(process, { env }));
  await tableOf(connectTo(url)).get('a');
  expect(reads).not.toHaveBeenCalled();
  await tableOf({ client: new DynamoDBClient({ endpoint: url }), tableName: 'any' }).get('a');
  expect(reads).toHaveBeenCalled();
});

it('can be benchmarked without each piece', async () => {
  const folder = scratchFolder();
  const bundle = async (piece) => readFileSync(await bundleWithout(piece, 'chat', folder));
  const tuned = await bundle();
  for (const piece of Object.keys(PIECES))
    expect((await bundle(piece)).equals(tuned), piece).toBe(false);
});
