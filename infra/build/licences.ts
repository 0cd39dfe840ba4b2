import { readdirSync, readFileSync } from 'node:fs';
import type { Metafile } from 'esbuild';
import { source } from '../bundle-folder.js';

function packagesIn(bundles: Metafile[]): string[] {
  const outputs = bundles.flatMap((bundle) => Object.values(bundle.outputs));
  const files = outputs.flatMap((output) => Object.keys(output.inputs));
  const folders = files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)].sort();
}

/** Each bundled package with its version and its licence, which most licences ask a copy to keep. */
export function licenceNotices(bundles: Metafile[]): string {
  const notices = packagesIn(bundles).map((folder) => {
    const read = (file: string): string => readFileSync(source(`${folder}/${file}`), 'utf8');
    const { name, version, license, author } = JSON.parse(read('package.json'));
    const files = readdirSync(source(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    // A few packages have no such file, and only name their licence.
    const texts = files.length ? files.map(read) : [`${license.type ?? license}, ${author.name}`];
    return [`=== ${name} ${version}`, ...texts].join('\n\n');
  });
  return `${notices.join('\n\n')}\n`;
}
