// The command line holds little of its input or output at once.
import { expect, it } from 'vitest';
import { standIn } from '../support/http.js';
import { CLI, start } from '../support/processes.js';
import { gameOf } from '../support/stored-games.js';

it('prints more than its heap could hold', async () => {
  const args = ['--max-old-space-size=16', CLI, 'play', '-n', '500000'];
  const { code, stdout, stderr } = await start(process.execPath, args).ended;
  expect([code, stderr, stdout.trimEnd().split('\n').length]).toEqual([0, '', 500_000]);
});

/** An import under a small heap, from a pipe. */
function importing(url, megabytes) {
  const args = [`--max-old-space-size=${megabytes}`, CLI, 'import', '-', '--url', url];
  const running = start(process.execPath, args);
  running.child.stdin.on('error', () => {});
  return running;
}

it.each([
  ['{"text":"', 'a'],
  ['{"score":[', '0,'],
  ['{', ' '],
  ['"', 'a'],
])('refuses a game that never ends: %s%s…', async (opening, filling) => {
  const { child, ended } = importing('localhost:1', 32);
  child.stdin.write(opening + filling.repeat(1e6));
  expect(await ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Game 1: It takes over 100,000 characters.'),
  });
});

it('holds little of an array that is one long line', async () => {
  const { url } = await standIn(({ body }) => ({
    body: { imported: body.games.length, present: 0 },
  }));
  const { child, ended } = importing(url, 24);
  child.stdin.end(`[${Array(40_000).fill(JSON.stringify(gameOf({ player: 'Zoë' })))}]`);
  expect((await ended).stdout).toBe('Imported 40,000 games; 0 already there or forgotten.\n');
});
