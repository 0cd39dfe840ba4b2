import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/processes.js';

it.each([
  ['lib/game/a.ts', '../model/names.js', true],
  ['lib/model/a.ts', '../store/keys.js', true],
  ['functions/shared/store/items/a.ts', '../../operations/play.js', true],
  ['functions/shared/operations/a.ts', '../../functions/shared/http/call.js', true],
  ['web/a.ts', '../store/keys.js', true],
  ['functions/shared/http/a.ts', '../chat/reply.js', true],
  ['functions/chat/a.ts', '../../functions/shared/store/table.js', true],
  ['functions/api/a.ts', '../../infra/games-table.js', true],
  ['infra/a.ts', '../bin/output.js', true],
  ['functions/shared/runtime/a.ts', '../http/call.js', true],
  ['functions/chat/a.ts', '../api/routes.js', true],
  ['functions/chat/commands/a.ts', '../../mcp/tools.js', true],
  ['functions/api/a.ts', '../openapi/describe.js', true],
  ['functions/shared/aws/a.ts', '../store/table.js', true],
  ['functions/shared/store/a.ts', '../sdk/sockets.js', true],
  ['functions/shared/store/a.ts', '../sdk/connect.js', false],
  ['functions/shared/operations/a.ts', '../store/keys.js', false],
])('lints an import in %s of %s as pointing up: %s', (file, target, isUp) => {
  const cwd = scratchFolder();
  for (const name of ['biome.json', '.gitignore']) cpSync(name, join(cwd, name));
  mkdirSync(dirname(join(cwd, file)), { recursive: true });
  writeFileSync(join(cwd, file), `export { thing } from '${target}';\n`);
  const { status, stderr } = spawnSync(resolve('node_modules/.bin/biome'), ['lint', file], {
    cwd,
    encoding: 'utf8',
  });
  expect([status, stderr.includes('point down the layers')]).toEqual([isUp ? 1 : 0, isUp]);
});

it('lints two files that import each other, even for types alone', () => {
  const cwd = scratchFolder();
  for (const name of ['biome.json', '.gitignore']) cpSync(name, join(cwd, name));
  writeFileSync(join(cwd, 'a.ts'), "import type { B } from './b.js';\nexport type A = B[];\n");
  writeFileSync(join(cwd, 'b.ts'), "import type { A } from './a.js';\nexport type B = A[];\n");
  const linted = spawnSync(resolve('node_modules/.bin/biome'), ['lint'], { cwd, encoding: 'utf8' });
  expect([linted.status, linted.stderr.includes('noImportCycles')]).toEqual([1, true]);
});
