import { expect, it } from 'vitest';
import { operated } from '../support/operator.js';
import { passline } from '../support/processes.js';
import { LOSS, storeGames } from '../support/stored-games.js';
import { wholeTable } from '../support/table.js';

it('lists rooms, and mints, uses and revokes a key', async () => {
  const service = await operated();
  const { run, url } = service;
  await storeGames(service, [{ room: 'b' }, { room: 'a' }, { room: 'c' }]);
  expect((await run('rooms')).stdout).toBe(
    '2025-01-01T00:00:02Z  c\n2025-01-01T00:00:01Z  a\n2025-01-01T00:00:00Z  b\n',
  );

  const { stdout, stderr } = await run(`rooms key den --can read --days 2 --url ${url}`, {
    PASSLINE_URL: '',
  });
  expect(stdout).toMatch(/^plrk_\S+\n$/);
  expect(stderr).toContain(`${url}/?room=den#key=${stdout}`);
  const member = { PASSLINE_API_KEY: stdout };
  for (const command of ['history', 'stats', 'top', 'top --period week', 'players', 'export']) {
    expect(await run(command, member)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('room "den"'),
    });
  }
  expect((await run('rooms recount den')).code).toBe(0);
  expect((await run('rooms revoke den')).code).toBe(0);
  expect(await run('history', member)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('revoked'),
  });
});

it('forgets and deletes off a terminal only with --yes', async () => {
  const service = await operated();
  const { run, games } = service;
  await storeGames(service, [
    { player: 'Ada' },
    { player: 'Ada', room: 'a' },
    { player: 'Ada', room: 'b' },
  ]);
  for (const line of ['forget Ada', 'rooms delete a']) {
    expect(await run(line)).toMatchObject({ code: 2, stderr: expect.stringContaining('--yes') });
  }
  expect((await run('forget ada --yes')).stdout).toContain('the room "lobby": 1 game');
  expect((await run('forget ada --all-rooms --yes')).stdout).toContain('2 rooms: 2 games');
  expect((await run('rooms delete a --yes')).stdout).toContain('with 1 game');
  expect([await games({ room: 'a' }), await games({ room: 'b' })]).toMatchObject([
    [],
    [{ player: null }],
  ]);
});

it('forgets in every other room before it fails on a game that cannot be read', async () => {
  const service = await operated();
  const rooms = ['a', 'b', 'c'];
  await storeGames(
    service,
    rooms.map((room) => ({ room, player: 'Ada' })),
  );
  const [{ room }] = (await service.client.listRooms()).rooms;
  await storeGames(service, [{ room, player: 'Ada', outcome: 'draw', playedAt: '2026-01-01' }]);
  expect(await service.run('forget Ada --all-rooms --yes')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Not wholly forgotten in the room "${room}"`),
  });
  expect((await wholeTable(service)).filter(({ player }) => player)).toHaveLength(1);
});

it('moves a room only with --yes, and deletes a private chat when its user is forgotten', async () => {
  const service = await operated();
  const { run, games } = service;
  await storeGames(service, [
    { player: '55', room: 'telegram:-1' },
    { room: 'telegram:-2' },
    { room: 'telegram:55' },
    { room: 'telegram:55' },
  ]);
  const move = 'rooms move telegram:-1 Telegram:-2';
  expect(await run(move)).toMatchObject({ code: 2, stderr: expect.stringContaining('--yes') });
  expect((await run(`${move} --yes`)).stdout).toContain('1 game into the room "telegram:-2"');
  expect((await run('forget 55 --all-rooms --yes')).stdout).toContain(
    '2 rooms: 1 game made anonymous, 2 games deleted.',
  );
  expect(await games({ room: 'telegram:-2' })).toMatchObject([{ player: null }, { player: null }]);
  expect((await run('rooms')).stdout).toMatch(/^\S+ {2}telegram:-2\n$/);
});

it.each([
  ['slack:t1 E4', /^Warning: "e4" is not a chat's room. On a public service anyone.*"slack:e4"\?/],
  ['den Telegram:55', /^Warning: .*their "forget me" would delete them all/],
  ['slack:t1 slack:e4', /^passline: To move/],
  ['den telegram:-55', /^passline: To move/],
])('names any danger in the move of %s before it asks', async (rooms, words) => {
  const { stderr } = await passline(['rooms', 'move', ...rooms.split(' '), '--url', 'localhost:1']);
  expect(stderr).toMatch(words);
});

it("shows a period's board, with a right-to-left name held in its place", async () => {
  const service = await operated();
  await storeGames(service, [{ player: 'דנה' }, { player: 'Bob', totals: LOSS }]);
  expect(
    (await service.run('top --period day --date 2025-01-01 --player bob')).stdout.split('\n'),
  ).toEqual([
    'Most wins on Wed 1 Jan 2025 (first 10 games a day; closed Thu 2 Jan at 00:00 UTC):',
    '1. \u200eדנה\u200e: 1 win in 1 game (100%)',
    '2. Bob: 0 wins in 1 game (0%)',
    '',
  ]);
  expect((await service.run('history --since 2025-01-01 --until 2025-01-01')).stderr).toContain(
    'exclusive: to include 2025-01-01, give --until 2025-01-02',
  );
});

it('lists a right-to-left id so that it can be pasted', async () => {
  const service = await operated();
  await storeGames(service, [{ player: 'דנה', displayName: '7 Up' }]);
  const [, id, name] = (await service.run('players')).stdout.trimEnd().split('  ');
  expect(name).toBe('\u200e7 Up\u200e');
  expect((await service.run(`forget ${id} --yes`)).stdout).toContain('1 game made anonymous');
});

it('warns that a room to revoke or recount may be mistyped', async () => {
  const service = await operated();
  await storeGames(service, [{ room: 'den' }]);
  for (const command of ['revoke', 'recount']) {
    expect((await service.run(`rooms ${command} dne`)).stderr).toContain('has no games');
    expect((await service.run(`rooms ${command} den`)).stderr).not.toContain('has no games');
  }
});

it.each([
  ['rooms delte den', '"delte" is none of key, revoke, recount, move, delete.'],
  ['rooms delete den attic --yes', 'too many arguments'],
])('refuses a stray word: %s', async (line, cause) => {
  expect(await passline([...line.split(' '), '--url', 'localhost:1'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
});
