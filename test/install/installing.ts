// Installs the package as a user would, so these tests need the npm registry.
import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import { expectExampleToSynthesise } from '../support/example-app.js';
import { scratchFolder, serve } from '../support/processes.js';

export const SLOW = { timeout: 900_000 };
export const REGISTRY = execFileSync('npm', ['config', 'get', 'registry'], {
  encoding: 'utf8',
}).trim();

const env = {
  // Those of `npm run` would point a package manager at this checkout.
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name))),
  npm_config_registry: REGISTRY,
};

export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** The program of a package manager, whichever one came with Node. */
export function managerFrom(spec, command) {
  const folder = scratchFolder();
  run(folder, 'npm', 'install', '--prefix', folder, spec);
  return join(folder, 'node_modules/.bin', command);
}

export function project(files = {}) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files }))
    writeFileSync(join(cwd, name), text);
  return cwd;
}

/** Packs what `npm run test:install` has just built. */
export function tarball() {
  const folder = scratchFolder();
  run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

export function expectToBeLight(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const sizes = files.map((file) => lstatSync(join(file.parentPath, file.name)).size);
  expect(files.length).toBeLessThan(1000);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(20e6);
}

export async function expectToServe(cwd, args) {
  const service = await serve({}, { args, cwd });
  expect((await service.post('/games')).status).toBe(201);
  expect((await service.get('/')).text).toContain('<title>Passline</title>');
  const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };
  const accept = 'application/json, text/event-stream';
  expect((await service.post('/mcp', ping, { accept })).status).toBe(200);
  expect(existsSync(join(cwd, '.passline/leveldb/CURRENT'))).toBe(true);
}

const PROGRAM = `import { createClient, DiceGame, type Outcome } from 'passline';
const outcome: Outcome = new DiceGame(() => 6).play().outcome;
// @ts-expect-error
const wrong = () => createClient({ url: 1 });
console.log(outcome);`;

/** Installs from a tarball or a URL, then uses the command, the library and the construct. */
export async function expectNpmToInstall(major, source) {
  const npm = managerFrom(`npm@${major}`, 'npm');
  const cwd = project({ 'main.ts': PROGRAM });
  run(cwd, npm, 'install', source);
  expectToBeLight(join(cwd, 'node_modules'));
  expect(run(cwd, 'npx', '--no', 'passline', 'play')).toMatch(/^(You win|You lose|No decision): /);
  await expectToServe(cwd, ['node_modules/.bin/passline']);

  run(cwd, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'main.ts');
  expect(run(cwd, process.execPath, 'main.js')).toBe('lose\n');

  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const peers = ['aws-cdk-lib', 'constructs'].map((name) => `${name}@${devDependencies[name]}`);
  run(cwd, npm, 'install', ...peers);
  expectExampleToSynthesise(cwd, 'm', { CDK_VALIDATION: 'true' });
  expectExampleToSynthesise(cwd, 'c');
}
