import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

it("compiles what a bot's or an operation's author may write, and refuses their slips", () => {
  const strictly = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --types node';
  const args = [...strictly.split(' '), 'test/fixtures/types.ts'];
  const { status, stdout } = spawnSync('node_modules/.bin/tsc', args, { encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, '']);
});
