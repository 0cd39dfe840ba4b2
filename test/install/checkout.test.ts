// A running service and the nightly backup both use a checkout's `dist`.
import { cpSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it, vi } from 'vitest';
import { scratchFolder, serve, start } from '../support/processes.js';
import { managerFrom, run, SLOW } from './installing.js';

const COMMAND = 'dist/bin/passline.js';

function checkout() {
  const cwd = scratchFolder();
  const sources = ['bin', 'functions', 'infra', 'lib', 'web', 'dist'];
  for (const name of [...sources, 'package.json', 'tsconfig.json', 'tsconfig.build.json'])
    cpSync(name, join(cwd, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  return cwd;
}

it.each([10, 11])('builds nothing under the npx of npm %i', SLOW, (major) => {
  const cwd = checkout();
  const { ino } = statSync(join(cwd, COMMAND));
  const npx = managerFrom(`npm@${major}`, 'npx');
  expect(run(cwd, npx, '--cache', scratchFolder(), 'passline', 'play')).toMatch(/ – /);
  expect(statSync(join(cwd, COMMAND)).ino).toBe(ino);
});

it('serves its page throughout builds that are killed, fail and succeed', SLOW, async () => {
  const cwd = checkout();
  const { get } = await serve({}, { args: [COMMAND], cwd });
  const build = () => start(process.execPath, ['--import', 'tsx', 'infra/build/build.ts'], { cwd });
  async function codeOf({ child, ended }) {
    do expect((await get('/')).status).toBe(200);
    while (child.exitCode === null && child.signalCode === null);
    expect(run(cwd, process.execPath, COMMAND, 'play')).toMatch(/ – /);
    return (await ended).code;
  }

  const killed = build();
  await vi.waitUntil(() => readdirSync(cwd).some((name) => name.startsWith('dist-')), 60_000);
  killed.child.kill('SIGKILL');
  await codeOf(killed);

  writeFileSync(join(cwd, 'dist/stale.js'), '');
  expect(await codeOf(build())).toBe(0);
  expect(readdirSync(join(cwd, 'dist'))).not.toContain('stale.js');

  writeFileSync(join(cwd, 'lib/index.ts'), "export const wrong: number = '';");
  expect(await codeOf(build())).toBe(1);
});
