import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { it } from 'vitest';
import { expectExampleToSynthesise } from '../support/example-app.js';
import { scratchFolder } from '../support/processes.js';

it.each([
  ['an ES module', 'm'],
  ['CommonJS', 'c'],
])("compiles and synthesises the docs' example as %s", (_, kind) => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/passline'), 'junction');
  for (const name of ['node_modules/aws-cdk-lib', 'node_modules/constructs']) {
    symlinkSync(resolve(name), join(cwd, name), 'junction');
  }
  expectExampleToSynthesise(cwd, kind);
});
