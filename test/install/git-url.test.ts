import { pathToFileURL } from 'node:url';
import { it } from 'vitest';

import { expectNpmToInstall, SLOW } from './installing.js';

it.each([10, 11])(
  "installs this checkout's last commit from a git URL with npm %i",
  SLOW,
  (major) => expectNpmToInstall(major, `git+${pathToFileURL('.')}`),
);
