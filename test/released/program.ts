import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/processes.js';
import { readStack } from '../support/synthesis.js';
import { fixture, identitiesIn } from './recording.js';

/** Compiles and synthesises a program that follows a release's manual. */
export function expectProgramToWork(release) {
  // Inside the package, which can then be imported by its name.
  mkdirSync('cdk.out', { recursive: true });
  const cwd = mkdtempSync(resolve('cdk.out/program-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync(`test/fixtures/${release}/program.ts`, join(cwd, 'program.ts'));
  const strictly = '--ignoreConfig --strict --skipLibCheck --module nodenext program.ts';
  execFileSync(resolve('node_modules/.bin/tsc'), strictly.split(' '), { cwd, encoding: 'utf8' });

  const env = { ...process.env, CDK_OUTDIR: scratchFolder() };
  const offline = ['--import', resolve('test/support/no-network.mjs')];
  execFileSync(process.execPath, [...offline, 'program.js'], { cwd, env });
  expect(identitiesIn(readStack(env.CDK_OUTDIR, 'Bot'))).toEqual(fixture(`${release}/construct`));
}
