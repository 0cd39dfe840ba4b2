// Installs the package as a user would, so it needs the npm registry.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { expectExampleToSynthesise } from '../support/example-app.js';
import { scratchFolder, serve } from '../support/processes.js';

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function packed(npm) {
  const folder = scratchFolder();
  npm('.', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

const PROGRAM = `import { createClient, DiceGame, type Outcome } from 'passline';
const outcome: Outcome = new DiceGame(() => 6).play().outcome;
// @ts-expect-error
const wrong = () => createClient({ url: 1 });
console.log(outcome);`;

/** A given major version of npm, whichever one came with Node. */
function npmOf(major) {
  const folder = scratchFolder();
  run(folder, 'npm', 'install', '--prefix', folder, `npm@${major}`);
  const cli = join(folder, 'node_modules/npm/bin/npm-cli.js');
  return (cwd, ...args) => run(cwd, process.execPath, cli, ...args);
}

/** The versions of the packages under a folder, by their paths, as they are on the disk. */
function versionsIn(root) {
  const manifests = readdirSync(root, { recursive: true }).filter((path) =>
    /(^|\/)node_modules\/(@[^/]+\/)?[^/]+\/package\.json$/.test(path),
  );
  return Object.fromEntries(
    manifests.map((path) => [dirname(path), readJson(join(root, path)).version]),
  );
}

const LOCKED = Object.entries(readJson('package-lock.json').packages);
const TESTED_VERSIONS = Object.fromEntries(
  LOCKED.filter(([path, { dev, devOptional }]) => path && !dev && !devOptional).map(
    ([path, { version }]) => [path, version],
  ),
);

const SOURCES = {
  'npm pack': packed,
  "a git URL (this checkout's last commit)": () => `git+${pathToFileURL('.')}`,
};

it.each(Object.keys(SOURCES).flatMap((source) => [10, 11].map((major) => [source, major])))(
  'installs from %s with npm %i',
  { timeout: 900_000 },
  async (source, major) => {
    const npm = npmOf(major);
    const cwd = scratchFolder();
    const installed = join(cwd, 'node_modules/passline');
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    npm(cwd, 'install', SOURCES[source](npm));
    // Nothing lies beside it, so no version was left for the registry to choose, and there is no CDK.
    expect(readdirSync(join(cwd, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
      'passline',
    ]);
    expect(versionsIn(installed)).toEqual(TESTED_VERSIONS);
    expect(
      Object.keys(TESTED_VERSIONS).filter((path) => /cdk|constructs|esbuild/.test(path)),
    ).toEqual([]);
    expect(run(cwd, 'npx', '--no', 'passline', 'play')).toMatch(
      /^(You win|You lose|No decision): /,
    );

    writeFileSync(join(cwd, 'main.ts'), PROGRAM);
    run(cwd, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'main.ts');
    expect(run(cwd, process.execPath, 'main.js')).toBe('lose\n');

    const service = await serve({}, { args: ['node_modules/.bin/passline'], cwd });
    expect((await service.post('/games')).status).toBe(201);
    expect((await service.get('/')).text).toContain('<title>Passline</title>');
    const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };
    expect(
      (await service.post('/mcp', ping, { accept: 'application/json, text/event-stream' })).status,
    ).toBe(200);
    expect(existsSync(join(cwd, '.passline'))).toBe(true);

    const { devDependencies } = readJson('package.json');
    const peers = ['aws-cdk-lib', 'constructs'].map((name) => `${name}@${devDependencies[name]}`);
    npm(cwd, 'install', ...peers);
    expect(versionsIn(installed)).toEqual(TESTED_VERSIONS);
    for (const kind of ['m', 'c']) expectExampleToSynthesise(cwd, kind);
  },
);

const GENERATED_CLIENT = `import createClient from 'openapi-fetch';
import type { paths } from './api.js';
const client = createClient<paths>({ baseUrl: 'URL' });
for (const player of ['Ada', '']) {
  const { data, error } = await client.POST('/games', { body: { player } });
  const said: string | undefined = error ? error.code : data.outcome;
  console.log(said);
}
const { data } = await client.GET('/games', { params: { query: { limit: 1 } } });
console.log(data?.games[0]?.player);`;

// The generator needs TypeScript 5, so it cannot be among this project's own packages.
it('has an OpenAPI document that a strictly typed client can be generated from', {
  timeout: 900_000,
}, async () => {
  const cwd = scratchFolder();
  const { url, get } = await serve({ DATA_DIR: cwd });
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(cwd, 'openapi.json'), (await get('/openapi.json')).text);
  writeFileSync(join(cwd, 'main.ts'), GENERATED_CLIENT.replace('URL', url));
  run(
    cwd,
    'npm',
    'install',
    'openapi-typescript@7.13.0',
    'openapi-fetch@0.17.0',
    'typescript@5.9.3',
  );
  run(cwd, 'node_modules/.bin/openapi-typescript', 'openapi.json', '-o', 'api.ts');
  run(cwd, 'node_modules/.bin/tsc', '--strict', '--module', 'nodenext', 'main.ts');
  expect(run(cwd, process.execPath, 'main.js')).toMatch(
    /^(win|lose|undecided)\ninvalid_request\nAda\n$/,
  );
});
