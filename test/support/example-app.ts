import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { readStack, spelledOut } from './synthesis.js';

const [, EXAMPLE] = /```ts\n(.*?)```/s.exec(readFileSync('docs/construct.md', 'utf8'));
const NO_NETWORK = pathToFileURL('test/support/no-network.mjs').href;
const NO_REQUIRE = '--no-experimental-require-module';

/** The feature flags that `cdk init` gives a new app. */
const FLAGS = readFileSync('node_modules/aws-cdk-lib/recommended-feature-flags.json', 'utf8');

/**
 * Compiles and synthesises the docs' example in a project that has the packages. `kind` is "m" for
 * an ES module or "c" for CommonJS.
 */
export function expectExampleToSynthesise(cwd, kind, variables = {}) {
  mkdirSync(join(cwd, 'bot'), { recursive: true });
  writeFileSync(join(cwd, 'bot/index.js'), '');
  writeFileSync(join(cwd, `app.${kind}ts`), EXAMPLE);
  const folder = join(cwd, `cdk.out.${kind}`);
  const env = { ...process.env, ...variables, CDK_OUTDIR: folder, CDK_CONTEXT_JSON: FLAGS };
  const run = (command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8' });
  const strictly = ['--strict', '--skipLibCheck', '--module', 'node16'];
  run(resolve('node_modules/.bin/tsc'), ...strictly, `app.${kind}ts`);
  // An older Node or Jest cannot require an ES module, so this one may not either.
  const flags = ['--import', NO_NETWORK, ...(process.features.require_module ? [NO_REQUIRE] : [])];
  run(process.execPath, ...flags, `app.${kind}js`);

  const { resources, lambda, bundleOf } = readStack(folder, 'Bot');
  const { PASSLINE_URL, PASSLINE_KEY_ARN } = lambda('handler').Environment.Variables;
  expect(spelledOut(PASSLINE_URL)).toBe(`${resources('ApiGatewayV2::Api')[0].id}.ApiEndpoint`);
  expect(PASSLINE_KEY_ARN).toEqual(lambda('diceapi').Environment.Variables.API_KEY_SECRET_ARN);
  expect(resources('IAM::Policy').find(({ id }) => id.startsWith('Handler'))).toMatchObject({
    PolicyDocument: { Statement: [{ Effect: 'Allow', Resource: PASSLINE_KEY_ARN }] },
  });
  for (const file of [
    'api/index.mjs',
    'api/static/page.js.br',
    'chat/index.mjs',
    'mcp/index.mjs',
  ]) {
    const [name, ...path] = file.split('/');
    expect(readFileSync(join(bundleOf(`dice${name}`), ...path)).length).toBeGreaterThan(0);
  }
}
