import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { digest } from '../../functions/shared/store/keys.js';
import { offlineEnvironment } from './offline.js';

const { app, context } = JSON.parse(readFileSync('cdk.json', 'utf8'));
// The app runs in another folder, beside a cdk.json that has the options.
const [, flag, loader, file] = app.split(' ');
const flags = [flag, pathToFileURL(createRequire(import.meta.url).resolve(loader)).href];
const script = resolve(file);
const NO_NETWORK = pathToFileURL('test/support/no-network.mjs');

/** A value for each of the app's options. */
export const EVERY_OPTION = JSON.parse(readFileSync('test/fixtures/every-option.json', 'utf8'));

/**
 * Runs the app as `cdk` would, since `cdk` itself calls AWS even to synthesise. That takes seconds,
 * so a run does it once for each set of options.
 */
export function synthesise(options = {}, entry = [script]) {
  const made = join(process.env.TEST_RUN_FOLDER, digest(options, entry));
  if (!existsSync(made)) {
    const CDK_OUTDIR = mkdtempSync(`${made}-`);
    const CDK_CONTEXT_JSON = JSON.stringify({ ...context, ...options });
    writeFileSync(join(CDK_OUTDIR, 'cdk.json'), `{ "context": ${CDK_CONTEXT_JSON} }`);
    const env = { ...offlineEnvironment(), CDK_OUTDIR, CDK_CONTEXT_JSON };
    const args = ['--import', NO_NETWORK.href, ...flags, ...entry];
    execFileSync(process.execPath, args, { cwd: CDK_OUTDIR, env, stdio: 'pipe' });
    // Renamed into place, so that another worker never reads half of a path.
    writeFileSync(join(CDK_OUTDIR, 'path'), CDK_OUTDIR);
    renameSync(join(CDK_OUTDIR, 'path'), made);
  }
  return readStack(readFileSync(made, 'utf8'), `Passline-${options.stage ?? 'prod'}`);
}

/** One stack of an app that was synthesised into a folder. */
export function readStack(folder, stackName) {
  const template = JSON.parse(readFileSync(join(folder, `${stackName}.template.json`), 'utf8'));
  const resources = (type) =>
    Object.entries(template.Resources)
      .filter(([, resource]) => resource.Type === `AWS::${type}`)
      .map(([id, { Properties, ...rest }]) => ({ id, ...rest, ...Properties }));
  const lambda = (name) =>
    resources('Lambda::Function').find(({ id }) => id.toLowerCase().startsWith(name));
  return {
    template,
    resources,
    lambda,
    variablesOf: (name) =>
      Object.fromEntries(
        Object.entries(lambda(name).Environment.Variables).map(([variable, value]) => [
          variable,
          spelledOut(value),
        ]),
      ),
    bundleOf: (name) => join(folder, `asset.${lambda(name).Code.S3Key.replace('.zip', '')}`),
  };
}

/** A template's value as text, with each reference replaced by what it refers to. */
export function spelledOut(value) {
  if (typeof value === 'string') return value;
  if (value['Fn::Join']) return value['Fn::Join'][1].map(spelledOut).join(value['Fn::Join'][0]);
  return value.Ref ?? value['Fn::GetAtt'].join('.');
}

/** The one of `secrets` whose name the logical id starts with. */
export const secretAt = (secrets, logicalId) =>
  Object.entries(secrets).find(([name]) => logicalId.startsWith(name))?.[1];
