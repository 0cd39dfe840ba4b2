// `npm run build`. A running service reads `dist`, so it is replaced only once all is built.
import { execSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { PREFIXED_FUNCTIONS } from '../../functions/shared/function-names.js';
import { bundleFolder } from '../bundle-folder.js';
import { bundleConstruct, bundleFunction } from './bundle.js';
import { bundleCommand } from './bundle-command.js';
import { licenceNotices } from './licences.js';

const COMMAND = join('bin', 'passline.js');

async function buildInto(folder: string): Promise<void> {
  const functions = (['api', 'expiry', ...PREFIXED_FUNCTIONS] as const).map((name) =>
    bundleFunction(name, bundleFolder(name, folder)),
  );
  const command = await bundleCommand(join(folder, 'bin'));
  writeFileSync(join(folder, 'THIRD-PARTY-LICENSES.txt'), licenceNotices([...functions, command]));
  bundleConstruct(join(folder, 'infra', 'passline.cjs'));
  execSync(`tsc -p tsconfig.build.json --outDir ${folder}`, { stdio: 'inherit' });
}

const namesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' });

/** Renames a file at a time. To swap the folders takes two steps, with no `dist` between them. */
function replaceDist(folder: string): void {
  const names = namesIn(folder);
  const files = names.filter((name) => name !== COMMAND && statSync(join(folder, name)).isFile());
  // The command goes last, as it names its other files by their hashes.
  for (const file of [...files, COMMAND]) {
    mkdirSync(dirname(join('dist', file)), { recursive: true });
    renameSync(join(folder, file), join('dist', file));
  }
  for (const stale of namesIn('dist').filter((name) => !names.includes(name)))
    rmSync(join('dist', stale), { recursive: true, force: true });
}

const folder = mkdtempSync('dist-');
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));
await buildInto(folder);
replaceDist(folder);
