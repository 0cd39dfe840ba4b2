import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { type BuildOptions, buildSync, type Metafile } from 'esbuild';
import { STATIC_FILES, SUFFIXES } from '../../functions/api/static-files.js';
import type { BundleName } from '../../functions/shared/function-names.js';
import { openApiDocument } from './openapi/document.js';
import { QUICK_START } from './quick-start.js';

const source = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** API Gateway does not compress answers, so the build stores compressed copies of each file. */
function writeCompressedCopies(path: string): void {
  const bytes = readFileSync(path);
  writeFileSync(path + SUFFIXES.br, brotliCompressSync(bytes));
  writeFileSync(path + SUFFIXES.gzip, gzipSync(bytes, { level: 9 }));
}

/** The packages in the page's script. Their builds carry no licence notice of their own. */
const PAGE_LIBRARIES = ['preact', '@preact/signals', '@preact/signals-core'];

function licenceNotice(name: string): string {
  return `/*! ${name}\n\n${readFileSync(source(`node_modules/${name}/LICENSE`), 'utf8')}*/`;
}

/** Builds the page and the OpenAPI document into a folder. */
function bundleStaticFiles(folder: string): void {
  buildSync({
    entryPoints: [source('web/page.tsx'), source('web/page.css')],
    outdir: folder,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    // Left readable: the script checks the dice, so a player may want to check the script.
    charset: 'utf8',
    // These two settings turn JSX into short calls, without a "pure" comment before each one.
    tsconfigRaw: {
      compilerOptions: { jsxFactory: 'createElement', jsxFragmentFactory: 'Fragment' },
    },
    jsxSideEffects: true,
    inject: [source('web/libraries.ts')],
    footer: { js: PAGE_LIBRARIES.map(licenceNotice).join('\n') },
    absWorkingDir: source(''),
  });
  for (const file of ['index.html', 'icon.svg']) {
    copyFileSync(source(`web/${file}`), join(folder, file));
  }
  writeFileSync(join(folder, 'openapi.json'), JSON.stringify(openApiDocument()));
  for (const { file } of STATIC_FILES) writeCompressedCopies(join(folder, file));
}

/** One file, with the AWS SDK in it. */
export const functionBuild = (name: BundleName, outdir: string): BuildOptions => ({
  ...QUICK_START,
  absWorkingDir: source(''),
  entryPoints: [`functions/${name}/index.ts`],
  outdir,
  outExtension: { '.js': '.mjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Node does not load the map. The function reads it when it has a stack to log.
  minify: true,
  sourcemap: 'external',
  sourcesContent: false,
});

/** Builds all that a function is deployed with into a folder. */
export function bundleFunction(name: BundleName, folder: string): Metafile {
  const { metafile } = buildSync({ ...functionBuild(name, folder), metafile: true });
  if (name === 'api') bundleStaticFiles(join(folder, 'static'));
  return metafile;
}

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
}
