import { cpSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { operating } from '../support/operator.js';
import { passline, scratchFolder, serve } from '../support/processes.js';
import { KEY, startService } from '../support/service.js';
import { fixture, RELEASES, serviceAsLeftBy } from './recording.js';

const exportOf = (release) => `test/fixtures/${release}/export.jsonl`;

const gamesIn = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
    .sort((a, b) => a.id.localeCompare(b.id));

async function expectToHoldExport(service, release) {
  const { stdout } = await passline(['export'], operating(service));
  expect(gamesIn(stdout)).toEqual(gamesIn(readFileSync(exportOf(release), 'utf8')));
}

it("takes the latest release's command lines, and prints what that printed", async () => {
  const env = operating(await serviceAsLeftBy(RELEASES.at(-1)));
  for (const { line, stdout } of fixture(`${RELEASES.at(-1)}/commands`)) {
    const result = await passline(line.split(' '), env);
    expect(result, line).toMatchObject({ code: 0, stdout: stdout ?? expect.any(String) });
  }
});

it.each(RELEASES.slice(1))('imports an export file of %s whole', async (release) => {
  const service = await startService();
  expect((await passline(['import', exportOf(release)], operating(service))).code).toBe(0);
  await expectToHoldExport(service, release);
});

it('opens a data folder of release-4 whole', async () => {
  const DATA_DIR = scratchFolder();
  cpSync('test/fixtures/release-4/data-folder', DATA_DIR, { recursive: true });
  await expectToHoldExport(await serve({ DATA_DIR, API_KEY: KEY }), 'release-4');
});
