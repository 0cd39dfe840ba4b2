import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { STATIC_FILES, SUFFIXES } from '../../functions/api/static-files.js';
import { openApiDocument } from '../../functions/openapi/document.js';
import type { FunctionName } from '../../functions/paths.js';

const source = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const REPLACED = [
  '@aws-sdk/credential-provider-node',
  '@aws-sdk/middleware-endpoint-discovery',
  '@smithy/node-http-handler',
];

/** An HTTP API compresses nothing, and doing it here costs a request no time. */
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
    entryPoints: [source('lib/page/page.tsx'), source('lib/page/page.css')],
    outdir: folder,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    // Left readable: the script checks the dice, so a player may want to check the script.
    charset: 'utf8',
    // Markup becomes plain calls, with no annotation before each.
    tsconfigRaw: {
      compilerOptions: { jsxFactory: 'createElement', jsxFragmentFactory: 'Fragment' },
    },
    jsxSideEffects: true,
    inject: [source('lib/page/libraries.ts')],
    footer: { js: PAGE_LIBRARIES.map(licenceNotice).join('\n') },
    absWorkingDir: source(''),
  });
  for (const file of ['index.html', 'icon.svg']) {
    copyFileSync(source(`lib/page/${file}`), join(folder, file));
  }
  writeFileSync(join(folder, 'openapi.json'), JSON.stringify(openApiDocument()));
  for (const { file } of STATIC_FILES) writeCompressedCopies(join(folder, file));
}

/** Builds all that a function is deployed with into a folder, the AWS SDK included. */
export function bundleFunction(name: FunctionName, folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  buildSync({
    entryPoints: [source(`functions/${name}/index.ts`)],
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    platform: 'node',
    target: 'node20',
    // Importing one of Node's own modules makes Node load all that it exports, and importing
    // CommonJS has Node scan it for exports. So this is CommonJS inside an ES module.
    format: 'cjs',
    banner: {
      js: 'const require = process.getBuiltinModule, folder = import.meta.dirname, module = {};',
    },
    footer: { js: 'const exported = module.exports.handler;\nexport { exported as handler };' },
    define: { 'import.meta.dirname': 'folder' },
    // The SDK would load these only in a browser, or for a streaming call.
    external: ['bowser', '@smithy/core/event-streams'],
    // As literals, such patterns would be checked against Unicode's tables while the file is parsed.
    supported: { 'regexp-unicode-property-escapes': false },
    // The SDK's ES modules can be pruned; its CommonJS ones cannot.
    mainFields: ['module', 'main'],
    alias: Object.fromEntries(REPLACED.map((name) => [name, source('infra/sdk-stand-ins.ts')])),
    // Node does not load the map. The function reads it when it has a stack to log.
    minify: true,
    sourcemap: 'external',
    sourcesContent: false,
  });
  if (name === 'api') bundleStaticFiles(join(folder, 'static'));
}

/** Builds the construct as CommonJS, which is what `cdk init` makes and all that its Jest loads. */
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
