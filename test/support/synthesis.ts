import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { App } from 'aws-cdk-lib';
import { stackName } from '../../infra/deployment-names.js';
import { readOptions } from '../../infra/options.js';
import { PasslineStack } from '../../infra/stack.js';
import { offlineEnvironment } from './offline.js';

const { app, context } = JSON.parse(readFileSync('cdk.json', 'utf8'));
// The app runs in another folder, beside a cdk.json that has the options.
const [, flag, loader, file] = app.split(' ');
const flags = [flag, pathToFileURL(createRequire(import.meta.url).resolve(loader)).href];
const script = resolve(file);
const NO_NETWORK = pathToFileURL('test/support/no-network.mjs');

const newFolder = () => mkdtempSync(join(process.env.TEST_RUN_FOLDER, 'cdk-'));

/** A value for each of the app's options. */
export const EVERY_OPTION = JSON.parse(readFileSync('test/fixtures/every-option.json', 'utf8'));

/** Runs the app as `cdk` would, with cdk-nag, since `cdk` itself calls AWS even to synthesise. */
export function runApp(options = {}, entry = [script]) {
  const CDK_OUTDIR = newFolder();
  const CDK_CONTEXT_JSON = JSON.stringify({ ...context, ...options });
  writeFileSync(join(CDK_OUTDIR, 'cdk.json'), `{ "context": ${CDK_CONTEXT_JSON} }`);
  const env = { ...offlineEnvironment(), CDK_OUTDIR, CDK_CONTEXT_JSON };
  const args = ['--import', NO_NETWORK.href, ...flags, ...entry];
  execFileSync(process.execPath, args, { cwd: CDK_OUTDIR, env, stdio: 'pipe' });
  return readStack(CDK_OUTDIR, `Passline-${options.stage ?? 'prod'}`);
}

/** The app's stack, made in this process, which takes a twentieth of the time. */
export function synthesise(given = {}) {
  const options = readOptions(given, given);
  const cdkApp = new App({ outdir: newFolder(), context });
  const { artifactId } = new PasslineStack(cdkApp, stackName(options.stage), options);
  return readStack(cdkApp.synth().directory, artifactId);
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
