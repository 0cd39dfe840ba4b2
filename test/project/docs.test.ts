import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { hashOfSeed, seededSource } from '../../lib/game/seeded-source.js';
import { DiceGame } from '../../lib/index.js';
import { PROBLEMS } from '../../lib/model/service-error.js';
import { start } from '../support/processes.js';
import { startService } from '../support/service.js';

const read = (path) => readFileSync(path, 'utf8');

it('has a bot that plays on its command, and on nothing else', async () => {
  const { url, games } = await startService();
  const [, bot] = /```js\n(.*?)\n```/s.exec(read('docs/chat.md'));
  const { child, ended } = start(process.execPath, ['--input-type=module', '-e', bot], {
    env: { PASSLINE_URL: url },
  });
  child.stdin.end('hello\n!craps\n!craps odds\n');
  const { code, stdout } = await ended;
  expect([code, stdout.includes('not a command')]).toEqual([0, false]);
  const [game, ...others] = await games({ room: 'terminal' });
  expect(others).toEqual([]);
  expect(stdout).toMatch(/^🎲 /);
  expect(stdout).toContain(`${game.text}\n(to ada alone) Win 49.24%`);
});

it('has a worked example that the library agrees with', async () => {
  const page = read('docs/verifiable-dice.md');
  const [, seed] = /seed=(\w{64})/.exec(page);
  const game = new DiceGame(await seededSource(seed, 'lucky'));
  game.play();
  expect(page).toContain(await hashOfSeed(seed));
  expect(page).toContain(String(game));
});

it('lists every error code under its status, and no other', () => {
  const listed = [...read('docs/api.md').matchAll(/^\| (\d{3}) \| (.+?) \|/gm)].flatMap(
    ([, status, codes]) => codes.match(/\w+/g).map((code) => `${status} ${code}`),
  );
  const served = Object.entries(PROBLEMS).map(([code, { status }]) => `${status} ${code}`);
  expect(listed.sort()).toEqual(served.sort());
});

it('has no broken link between pages', () => {
  const pages = readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`);
  for (const page of ['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', ...pages]) {
    for (const [link, file, anchor] of read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      expect(existsSync(target), `${page}: ${link}`).toBe(true);
      if (anchor)
        expect(read(target).toLowerCase(), link).toContain(`# ${anchor.replaceAll('-', ' ')}\n`);
    }
  }
});
