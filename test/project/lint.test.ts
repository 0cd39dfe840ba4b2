import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/processes.js';

/** What the linter reports of these files, under the project's rules. */
function lint(files) {
  const cwd = scratchFolder();
  for (const name of ['biome.json', '.gitignore']) cpSync(name, join(cwd, name));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  const { status, stderr } = spawnSync(resolve('node_modules/.bin/biome'), ['lint'], { cwd });
  return [status, /noRestrictedImports|noImportCycles/.exec(stderr)?.[0]];
}

it.each([
  ['lib/game/a.ts', '../model/names.js', true],
  ['lib/game/a.ts', 'node:crypto', true],
  ['lib/model/a.ts', 'zod/mini', true],
  ['lib/model/a.ts', '../../functions/shared/store/keys.js', true],
  ['lib/model/a.ts', '../game/rules.js', false],
  ['web/a.ts', '../functions/shared/store/keys.js', true],
  ['functions/shared/http/a.ts', '../../chat/reply.js', true],
  ['functions/shared/operations/a.ts', '../store/keys.js', false],
  ['functions/chat/a.ts', '../shared/store/table.js', true],
  ['functions/chat/a.ts', '../api/routes.js', true],
  ['functions/chat/commands/a.ts', '../../mcp/tools.js', true],
  ['functions/api/a.ts', '../../infra/games-table.js', true],
  ['infra/a.ts', '../bin/output.js', true],
])('lints an import in %s of %s as pointing the wrong way: %s', (file, target, isWrong) => {
  expect(lint({ [file]: `export { thing } from '${target}';\n` })).toEqual(
    isWrong ? [1, 'noRestrictedImports'] : [0, undefined],
  );
});

it('lints two files that import each other, even for types alone', () => {
  const files = {
    'a.ts': "import type { B } from './b.js';\nexport type A = B[];\n",
    'b.ts': "import type { A } from './a.js';\nexport type B = A[];\n",
  };
  expect(lint(files)).toEqual([1, 'noImportCycles']);
});
