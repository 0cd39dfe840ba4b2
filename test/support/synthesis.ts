import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const { app, context } = JSON.parse(readFileSync('cdk.json', 'utf8'));
const flags = app.split(' ').slice(1);
const script = flags.pop();
const NO_NETWORK = pathToFileURL('test/support/no-network.mjs');

/** A value for each of the app's options. */
export const EVERY_OPTION = JSON.parse(readFileSync('test/fixtures/every-option.json', 'utf8'));

/** Runs the app as `cdk` would. `cdk` itself calls AWS, even to synthesise. */
export function synthesise(folder, options = {}, entry = [script]) {
  const env = {
    ...process.env,
    CDK_OUTDIR: folder,
    CDK_CONTEXT_JSON: JSON.stringify({ ...context, ...options }),
  };
  const args = ['--import', NO_NETWORK.href, ...flags, ...entry];
  execFileSync(process.execPath, args, { env, stdio: 'pipe' });
  return readStack(folder, `Passline-${options.stage ?? 'prod'}`);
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
    bundleOf: (name) => join(folder, `asset.${lambda(name).Code.S3Key.replace('.zip', '')}`),
  };
}

/** A template's value as text, with each reference replaced by what it refers to. */
export function spelledOut(value) {
  if (typeof value === 'string') return value;
  if (value['Fn::Join']) return value['Fn::Join'][1].map(spelledOut).join(value['Fn::Join'][0]);
  return value.Ref ?? value['Fn::GetAtt'].join('.');
}
