import { appendFileSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { STATIC_FILES, SUFFIXES } from '../../functions/api/static-files.js';
import { source } from '../bundle-folder.js';
import { licenceNotices } from './licences.js';
import { openApiDocument } from './openapi/document.js';

/** API Gateway does not compress answers, so the build stores compressed copies of each file. */
function writeCompressedCopies(path: string): void {
  const bytes = readFileSync(path);
  writeFileSync(path + SUFFIXES.br, brotliCompressSync(bytes));
  writeFileSync(path + SUFFIXES.gzip, gzipSync(bytes, { level: 9 }));
}

export function bundlePage(folder: string): void {
  const { metafile } = buildSync({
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
    metafile: true,
    absWorkingDir: source(''),
  });
  // The packages' builds carry no licence notice of their own.
  appendFileSync(join(folder, 'page.js'), `/*!\n${licenceNotices([metafile])}*/\n`);
  for (const file of ['index.html', 'icon.svg']) {
    copyFileSync(source(`web/${file}`), join(folder, file));
  }
  writeFileSync(join(folder, 'openapi.json'), JSON.stringify(openApiDocument()));
  for (const { file } of STATIC_FILES) writeCompressedCopies(join(folder, file));
}
