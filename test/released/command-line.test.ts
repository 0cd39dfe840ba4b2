import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { passline } from '../support/processes.js';
import { KEY, startService } from '../support/service.js';
import { fixture, RELEASES, serviceAsLeftBy } from './recording.js';

it.each(RELEASES)('takes every flag of %s, and prints what that printed', async (release) => {
  const { url } = await serviceAsLeftBy(release);
  for (const { line, stdout, withKey } of fixture(`${release}/commands`)) {
    const env = (withKey ?? !line.includes('URL')) && { PASSLINE_URL: url, PASSLINE_API_KEY: KEY };
    const result = await passline(line.replace('URL', url).split(' '), env);
    expect(result, line).toMatchObject({ code: 0, stdout: stdout ?? expect.stringMatching(/\w/) });
  }
});

it.each(['release-2', 'release-3', 'release-4'])(
  'imports an export file of %s whole',
  async (release) => {
    const file = `test/fixtures/${release}/export.jsonl`;
    const env = { PASSLINE_URL: (await startService()).url, PASSLINE_API_KEY: KEY };
    const gamesIn = (text) =>
      text
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line))
        .sort((a, b) => a.id.localeCompare(b.id));
    expect((await passline(['import', file], env)).code).toBe(0);
    const { stdout } = await passline(['export'], env);
    expect(gamesIn(stdout)).toEqual(gamesIn(readFileSync(file, 'utf8')));
  },
);
