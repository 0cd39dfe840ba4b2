// The part of `npm run build` that the compiler does not do.
import { rmSync, writeFileSync } from 'node:fs';
import { PREFIXED_FUNCTIONS } from '../../functions/shared/function-names.js';
import { bundleFolder } from '../bundle-folder.js';
import { bundleConstruct, bundleFunction } from './bundle.js';
import { bundleCommand } from './bundle-command.js';
import { licenceNotices } from './licences.js';

rmSync('dist', { recursive: true, force: true });
const functions = (['api', 'expiry', ...PREFIXED_FUNCTIONS] as const).map((name) =>
  bundleFunction(name, bundleFolder(name)),
);
const command = await bundleCommand('dist/bin');
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licenceNotices([...functions, command]));
bundleConstruct('dist/infra/passline.cjs');
