import { join } from 'node:path';
import { expect, it } from 'vitest';

import {
  expectNpmToInstall,
  expectToBeLight,
  expectToServe,
  managerFrom,
  project,
  REGISTRY,
  run,
  SLOW,
  tarball,
} from './installing.js';

it.each([10, 11])('installs from a tarball with npm %i', SLOW, (major) =>
  expectNpmToInstall(major, tarball()),
);

const INSTALLED_COMMAND = ['node_modules/passline/dist/bin/passline.js'];

it.each([
  ['pnpm', 'pnpm@10.34.10', 'pnpm', {}],
  [
    'Yarn 1',
    'yarn@1.22.22',
    'yarn',
    { '.yarnrc': `registry "${REGISTRY}"\ndisable-self-update-check true\ncache-folder .cache` },
  ],
])('installs from a tarball with %s', SLOW, async (_, spec, command, files) => {
  const manager = managerFrom(spec, command);
  const cwd = project(files);
  run(cwd, manager, 'add', tarball());
  expectToBeLight(join(cwd, 'node_modules'));
  expect(run(cwd, manager, 'exec', 'passline', 'play')).toMatch(/You win|You lose|No decision/);
  await expectToServe(cwd, INSTALLED_COMMAND);
});

it('installs from a tarball with Yarn 4, which has no node_modules', SLOW, async () => {
  const yarn = managerFrom('@yarnpkg/cli-dist@4.19.0', 'yarn');
  const settings = { npmRegistryServer: REGISTRY, enableTelemetry: false, globalFolder: '.yarn' };
  const cwd = project({ '.yarnrc.yml': JSON.stringify(settings), 'yarn.lock': '' });
  run(cwd, yarn, 'add', `passline@${tarball()}`);
  expect(run(cwd, yarn, 'passline', 'play')).toMatch(/You win|You lose|No decision/);
  // This is what `yarn passline` starts. Killing Yarn itself would leave the service running.
  const loaders = ['--require', './.pnp.cjs', '--experimental-loader', './.pnp.loader.mjs'];
  await expectToServe(cwd, [...loaders, run(cwd, yarn, 'bin', 'passline').trim()]);
});
