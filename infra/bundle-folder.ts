import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { BundleName } from '../functions/shared/function-names.js';

/** Found by the package's name, because a relative path differs between the source and `dist`. */
const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('passline/package.json'));

/** A file of this package, whichever folder the program is run from. */
export const source = (path: string): string => join(PACKAGE_ROOT, path);

export function bundleFolder(name: BundleName, dist = source('dist')): string {
  return join(dist, 'bundles', name);
}
