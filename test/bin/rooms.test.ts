import { expect, it } from 'vitest';
import { MINUTE, stopClock } from '../support/clock.js';
import { standIn } from '../support/http.js';
import { lagIndexes } from '../support/lagging-index.js';
import { operated } from '../support/operator.js';
import { passline } from '../support/processes.js';
import { WITH_KEY } from '../support/service.js';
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
      code: command === 'export' ? 1 : 0,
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
    { player: 'Bob', room: 'a' },
    { player: 'Bob', room: 'b' },
  ]);
  for (const line of ['forget Ada', 'rooms delete a']) {
    expect(await run(line)).toMatchObject({ code: 2, stderr: expect.stringContaining('--yes') });
  }
  expect((await run('forget ada --yes')).stdout).toContain('the room "lobby": 1 game');
  expect((await run('forget ada --all-rooms --yes')).stdout).toContain('2 rooms: 2 games');
  expect((await run('rooms delete a --yes')).stdout).toContain('with 1 game');
  expect([await games({ room: 'a' }), await games({ room: 'b' })]).toMatchObject([
    [],
    [{ player: 'Bob' }],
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
  // Or the command would wait for the move to settle.
  stopClock(new Date(Date.now() + MINUTE).toISOString());
  expect((await run('forget 55 --all-rooms --yes')).stdout).toContain('2 rooms: 3 games deleted.');
  expect(await games({ room: 'telegram:-2' })).toMatchObject([{ player: null }]);
  expect((await run('rooms')).stdout).toMatch(/^\S+ {2}telegram:-2\n$/);
});

it('waits once for a lagging index, and not in each room', async () => {
  const service = await operated();
  await lagIndexes(service, 800);
  const sent = [];
  const proxy = await standIn(async ({ method, url, body }) => {
    if (url === '/forget') sent.push(body.waited);
    return { body: (await service.send(method, url, body, WITH_KEY)).text };
  });
  for (const room of 'abc') await service.client.play({ room, player: 'Ada' });
  const { stdout } = await service.run(`forget ada --all-rooms --yes --url ${proxy.url}`);
  expect([stdout, sent]).toEqual([
    'Forgot "ada" in 3 rooms: 3 games deleted.\n',
    [true, true, true],
  ]);
});

it('does not say "Forgot" if a room is moved while it walks the rooms', async () => {
  const service = await operated();
  await storeGames(service, [{ room: 'den', player: 'Ada' }]);
  const racing = await standIn(async ({ method, url, body }) => {
    if (url === '/forget') await service.client.moveRoom('den', 'club');
    return { body: (await service.send(method, url, body, WITH_KEY)).text };
  });
  expect(await service.run(`forget Ada --all-rooms --yes --url ${racing.url}`)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('A room was moved meanwhile'),
  });
});

it('finds a player in every room, and names the rooms', async () => {
  const service = await operated();
  await storeGames(service, [
    { room: 'telegram:-1', player: '55', displayName: 'Boris' },
    { room: 'slack:t1', player: 'U7', displayName: 'Boris P' },
    { room: 'den', player: 'Ada' },
  ]);
  expect((await service.run('players boris --all-rooms')).stdout.split('\n').sort()).toEqual([
    '',
    '2025-01-01T00:00:00Z  telegram:-1  55  Boris',
    '2025-01-01T00:00:01Z  slack:t1  U7  Boris P',
  ]);
  expect((await service.run('players cy --all-rooms')).stderr).toContain('in any room');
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
  expect((await service.run(`forget ${id} --yes`)).stdout).toContain('1 game deleted');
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
