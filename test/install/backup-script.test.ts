// Here because it needs a shell and `find`, which `npm test` does not.
import { readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DAY } from '../support/clock.js';
import { operated } from '../support/operator.js';
import { scratchFolder, start } from '../support/processes.js';
import { storeGames } from '../support/stored-games.js';

it("backs up with the docs' script, and prunes only after a backup that has games", async () => {
  const service = await operated();
  const [, script] = /```sh\n(#!.*?)```/s.exec(readFileSync('docs/backups.md', 'utf8'));
  const night = async (env) => {
    const BACKUPS = join(scratchFolder(), 'link');
    symlinkSync(scratchFolder(), BACKUPS);
    for (const days of [29, 40]) {
      const [file, time] = [
        join(BACKUPS, `games-old-${days}.jsonl`),
        new Date(Date.now() - days * DAY),
      ];
      writeFileSync(file, '');
      utimesSync(file, time, time);
    }
    const { ended } = start('sh', ['-c', script], { env: { ...service.env, BACKUPS, ...env } });
    return [(await ended).code, ...readdirSync(BACKUPS).sort()];
  };
  const [made, young, old] = [
    expect.stringMatching(/^games-\d/),
    'games-old-29.jsonl',
    'games-old-40.jsonl',
  ];
  expect(await night()).toEqual([1, young, old]);
  await storeGames(service, [{}]);
  expect(await night({ PASSLINE_API_KEY: 'wrong' })).toEqual([1, young, old]);
  expect(await night()).toEqual([0, made, young]);
});
