import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder, serve } from '../support/processes.js';

import { run, SLOW } from './installing.js';

const GENERATED_CLIENT = `import createClient from 'openapi-fetch';
import type { paths } from './api.js';
const client = createClient<paths>({ baseUrl: 'URL' });
for (const player of ['Ada', '']) {
  const { data, error } = await client.POST('/games', { body: { player } });
  const said: string | undefined = error ? error.code : data.outcome;
  console.log(said);
}
const { data } = await client.GET('/games', { params: { query: { limit: 1 } } });
console.log(data?.games[0]?.player);`;

// The generator needs TypeScript 5, so it cannot be among this project's own packages.
it('has an OpenAPI document that a strictly typed client can be generated from', SLOW, async () => {
  const cwd = scratchFolder();
  const { url, get } = await serve({ DATA_DIR: cwd });
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(cwd, 'openapi.json'), (await get('/openapi.json')).text);
  writeFileSync(join(cwd, 'main.ts'), GENERATED_CLIENT.replace('URL', url));
  run(
    cwd,
    'npm',
    'install',
    'openapi-typescript@7.13.0',
    'openapi-fetch@0.17.0',
    'typescript@5.9.3',
  );
  run(cwd, 'node_modules/.bin/openapi-typescript', 'openapi.json', '-o', 'api.ts');
  run(cwd, 'node_modules/.bin/tsc', '--strict', '--module', 'nodenext', 'main.ts');
  expect(run(cwd, process.execPath, 'main.js')).toMatch(
    /^(win|lose|undecided)\ninvalid_request\nAda\n$/,
  );
});
