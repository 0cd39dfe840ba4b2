import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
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

function copyOfFolder(release) {
  const folder = scratchFolder();
  cpSync(`test/fixtures/${release}/data-folder`, folder, { recursive: true });
  return folder;
}

async function expectToHoldExport(service, release) {
  const { stdout } = await passline(['export'], operating(service));
  expect(gamesIn(stdout)).toEqual(gamesIn(readFileSync(exportOf(release), 'utf8')));
}

it("takes the latest release's command lines, and prints what that printed", async () => {
  const env = operating(await serviceAsLeftBy(RELEASES.at(-1)));
  const standIns = new Map([
    ['FILE', join(scratchFolder(), 'games.jsonl')],
    // `setup` asks the address for its language.
    ['dice.example.com', 'https://127.0.0.1:1'],
  ]);
  for (const { line, stdout } of fixture(`${RELEASES.at(-1)}/commands`)) {
    const words = line.split(' ').map((word) => standIns.get(word) ?? word);
    const result = await passline(words, env);
    expect(result, line).toMatchObject({ code: 0, stdout: stdout ?? expect.any(String) });
  }
});

it.each(RELEASES.slice(1))('imports an export file of %s whole', async (release) => {
  const service = await startService();
  expect((await passline(['import', exportOf(release)], operating(service))).code).toBe(0);
  await expectToHoldExport(service, release);
});

it.each(RELEASES.slice(3))('opens a data folder of %s whole', async (release) => {
  await expectToHoldExport(await serve({ DATA_DIR: copyOfFolder(release), API_KEY: KEY }), release);
});

it('remembers that a data folder of release-5 has had a key', async () => {
  await expect(serve({ DATA_DIR: copyOfFolder('release-5') })).rejects.toThrow('API_KEY');
});
