import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { BundleName } from '../functions/shared/function-names.js';

/** Found by the package's name, because a relative path differs between the source and `dist`. */
const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('passline/package.json'));

/** Where the build puts a function, and where the construct takes it from. */
export function bundleFolder(name: BundleName, dist = join(PACKAGE_ROOT, 'dist')): string {
  return join(dist, 'bundles', name);
}
