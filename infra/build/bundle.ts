import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, buildSync, type Metafile } from 'esbuild';
import type { BundleName } from '../../functions/shared/function-names.js';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../lib/text/languages.js';
import { source } from '../bundle-folder.js';
import { bundlePage } from './bundle-page.js';
import { QUICK_START } from './quick-start.js';

const TRANSLATIONS = LANGUAGES.filter((code) => code !== DEFAULT_LANGUAGE);

/** One file, with the AWS SDK in it, and without the translations. */
export const functionBuild = (name: BundleName, outdir: string): BuildOptions => ({
  ...QUICK_START,
  absWorkingDir: source(''),
  entryPoints: [`functions/${name}/index.ts`],
  outdir,
  outExtension: { '.js': '.mjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: [
    ...(QUICK_START.external ?? []),
    ...TRANSLATIONS.map((code) => `*/translations/${code}.js`),
  ],
  // Node does not load the map. The function reads it when it has a stack to log.
  minify: true,
  sourcemap: 'external',
  sourcesContent: false,
});

/** A file for each language, where the chat function looks for the one that it needs. */
function bundleTranslations(outdir: string): void {
  const entryPoints = TRANSLATIONS.map((code) => source(`lib/text/translations/${code}.ts`));
  buildSync({ entryPoints, outdir, bundle: true, format: 'esm', minify: true, charset: 'utf8' });
  writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n');
}

export function bundleFunction(name: BundleName, folder: string): Metafile {
  const { metafile } = buildSync({ ...functionBuild(name, folder), metafile: true });
  if (name === 'api') bundlePage(join(folder, 'static'));
  if (name === 'chat') bundleTranslations(join(folder, 'translations'));
  return metafile;
}

/** CommonJS may take types from an ES module only by saying so. */
const COMMONJS_TYPES = `import type * as entry from './passline.js' with { 'resolution-mode': 'import' };
export declare const Passline: typeof entry.Passline;
export type Passline = entry.Passline;
export type * from './passline.js' with { 'resolution-mode': 'import' };
`;

/** Builds the construct as CommonJS too, for apps from `cdk init`, whose Jest loads no ES module. */
export function bundleConstruct(file: string): void {
  buildSync({
    entryPoints: [source('infra/passline.ts')],
    outfile: file,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    packages: 'external',
    define: { 'import.meta.url': '__filename' },
  });
  writeFileSync(file.replace(/cjs$/, 'd.cts'), COMMONJS_TYPES);
}
