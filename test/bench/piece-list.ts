// Each piece of the tuning, as the change that takes it out of a bundle.
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { functionBuild } from '../../infra/build/bundle.js';

const SECOND_CLIENT = `readSecret: ((manager) => (SecretId) =>
  manager.send(new sm.GetSecretValueCommand({ SecretId })).then((answer) => answer.SecretString)
)(new sm.SecretsManagerClient({ ...EVERY_SETTING, ignoreConfiguredEndpointUrls: false, requestHandler: client.config.requestHandler })),`;

/** `edits` are replacements in the files of functions/shared/aws. The rest are esbuild's options. */
export const PIECES = {
  'credential chain left out': { alias: {} },
  'event streams left out': { external: [] },
  'CommonJS in an ES module': { format: 'esm', banner: {}, footer: {}, define: {} },
  'Unicode patterns built late': { supported: {} },
  'one client for both services': {
    edits: [
      [/readSecret: \(arn.*/, SECOND_CLIENT],
      [/^(?=export function connect)/m, "import * as sm from '@aws-sdk/client-secrets-manager';"],
    ],
  },
  'every setting given': {
    edits: [
      ['...EVERY_SETTING,', ''],
      ['endpointProvider: () => ({ url })', 'endpoint: url.href'],
    ],
  },
  'connection opened ahead': { edits: [['this.tls.openAhead(store)', '']] },
  'own request handler': {
    isWarm: true,
    edits: [['requestHandler: {', 'requestHandler: { httpsAgent: transport.tls }, unused: {']],
  },
  'three steps removed': { isWarm: true, edits: [['client.middlewareStack.remove(name)', '']] },
  'steps cached': { isWarm: true, edits: [['cacheMiddleware: true,', '']] },
};

/** A function's bundle without one piece or, if none is named, as it is deployed. */
export async function bundleWithout(piece, name, folder) {
  const { edits = [], isWarm: _, ...options } = PIECES[piece] ?? {};
  const unmade = new Set(edits);
  const edit = ({ path }) => {
    let contents = readFileSync(path, 'utf8');
    for (const change of edits) {
      if (contents !== contents.replace(...change)) unmade.delete(change);
      contents = contents.replace(...change);
    }
    return { contents, loader: 'ts' };
  };
  const outdir = mkdtempSync(join(folder, name));
  const setup = ({ onLoad }) => onLoad({ filter: /shared.aws.[\w-]+\.ts$/ }, edit);
  await build({ ...functionBuild(name, outdir), ...options, plugins: [{ name: 'edit', setup }] });
  if (unmade.size > 0) throw new Error(`The edits for "${piece}" no longer fit the source`);
  return join(outdir, 'index.mjs');
}
