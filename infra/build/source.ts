import { fileURLToPath } from 'node:url';

/** A file of this checkout, whichever folder the build is run from. */
export const source = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));
