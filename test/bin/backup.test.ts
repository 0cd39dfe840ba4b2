import {
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { jsonValues } from '../../bin/json-values.js';
import { stopClock } from '../support/clock.js';
import { standIn } from '../support/http.js';
import { operated } from '../support/operator.js';
import { CLI, passline, scratchFolder, start } from '../support/processes.js';
import { WITH_KEY } from '../support/service.js';
import { gameOf, storeGames } from '../support/stored-games.js';

const AS_ON_A_TERMINAL = '--import=data:text/javascript,process.stdout.isTTY=true';

function fileOf(content) {
  const file = join(scratchFolder(), 'games.jsonl');
  writeFileSync(file, content);
  return file;
}

describe('export and import', () => {
  it('move every game exactly, through 429s, however the file was saved', async () => {
    const source = await operated();
    await storeGames(
      source,
      Array.from({ length: 205 }, (_, at) => ({
        room: ['a', 'slack:t1'][at % 2],
        player: `李 ${at % 7}`,
      })),
    );
    const commitment = (await source.post('/commitments', {}, WITH_KEY)).body.id;
    await source.post('/games', { commitment, clientSeed: '\ufeffa\u2028\r\n}🎲\ufffd' }, WITH_KEY);
    const exported = (await source.run('export')).stdout;
    const lines = exported.trimEnd().split('\n');
    expect(lines).toHaveLength(206);
    expect(exported).toMatch(/^[ -~\n]+$/);

    const target = await operated();
    let requests = 0;
    const throttle = await standIn(async ({ url, body }) =>
      requests++ < 4
        ? { status: 429, body: {} }
        : { body: (await target.post(url, body, WITH_KEY)).text },
    );
    const file = fileOf(`\ufeff${lines.toReversed().join('\r\n\r\n')}\r\n \r\n`);
    expect((await target.run(`import ${file} --url ${throttle.url}`)).stdout).toBe(
      'Imported 206 games; 0 already there or forgotten.\n',
    );
    expect((await target.run('export')).stdout).toBe(exported);

    const { child, ended } = start(process.execPath, [CLI, 'import', '-'], { env: target.env });
    child.stdin.end(exported);
    expect((await ended).stdout).toBe('Imported 0 games; 206 already there or forgotten.\n');
  });

  it.each([
    ['not JSON', '{"id":'],
    ['not valid text', Buffer.from(JSON.stringify(gameOf({ player: 'Zoë' })), 'latin1')],
    ['one game', '[7]'],
    ['not JSON', 'oops\n{}'],
    ['not JSON', '{"id":"g"\n{}'],
    ['not JSON', '[,]'],
    ['one game', '7'],
    ['cut off', '[{"id":"g"'],
    ['not valid text', Buffer.from([0xe2, 0x80])],
    ['"room" must be', JSON.stringify(gameOf({ room: 'a b' }))],
    ['breaks the rules', JSON.stringify(gameOf({ outcome: 'lose' }))],
  ])('name a bad game by its number: %s', async (cause, line) => {
    const file = fileOf(
      Buffer.concat([Buffer.from(`${JSON.stringify(gameOf())}\n\n`), Buffer.from(line)]),
    );
    expect(await passline(['import', file, '--url', 'localhost:1'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(`Game 2: .*${cause}`),
    });
  });

  it('restore a game that was played while the clock ran ahead', async () => {
    const [source, target] = [await operated(), await operated()];
    await storeGames(source, [{ playedAt: '2999-01-01T00:00:00.000Z' }, {}]);
    expect((await target.run(`import ${fileOf((await source.run('export')).stdout)}`)).code).toBe(
      0,
    );
    expect(await target.games()).toEqual(await source.games());
  });

  it.each(['', ' \r\n', '\ufeff', '[]'])('refuse a file with no game: %j', async (text) => {
    expect(await passline(['import', fileOf(text), '--url', 'localhost:1'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('The file holds no game'),
    });
  });

  it.each(['a kill', 'a move'])('refuse a printed export that ended in %s', async (end) => {
    const movedAt = ['first', 'second'];
    const { url } = await standIn(async (request) => {
      if (request.url === '/last-move') return { body: { movedAt: movedAt.shift(), waitMs: 0 } };
      if (!request.url.includes('cursor'))
        return { body: { games: [gameOf(), gameOf()], nextCursor: 'c' } };
      if (end === 'a kill' && child.kill('SIGKILL')) await ended;
      return { body: { games: [] } };
    });
    const { child, ended } = start(process.execPath, [CLI, 'export', '--room', 'a', '--url', url]);
    expect(await passline(['import', fileOf((await ended).stdout), '--url', url])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/Game 2: .*cut off.*Games may be missing/),
    });
  });

  it('say how many games expiry will delete, over all batches', async () => {
    const { run } = await operated({ keepDays: 30 });
    const old = Array.from({ length: 101 }, () => gameOf({ playedAt: '2025-01-01T00:00:00.000Z' }));
    expect(await run(`import ${fileOf(JSON.stringify([gameOf(), ...old]))}`)).toEqual({
      code: 0,
      stdout: 'Imported 102 games; 0 already there or forgotten.\n',
      stderr: expect.stringContaining('expiry will delete 101 of them'),
    });
  });

  it('blame a wrong key, and no game', async () => {
    const { run } = await operated();
    const file = fileOf(JSON.stringify(gameOf()));
    expect((await run(`import ${file}`, { PASSLINE_API_KEY: 'wrong' })).stderr).toBe(
      'passline: The key is wrong, or was not sent as "Authorization: Bearer KEY". Put the right key in PASSLINE_API_KEY.\n',
    );
  });

  it.each([
    ['no-such.jsonl', 'no such file or directory'],
    ['docs', 'illegal operation on a directory'],
  ])('name a file that cannot be read: %s', async (file, reason) => {
    expect(await passline(['import', file, '--url', 'localhost:1'])).toMatchObject({
      code: 1,
      stderr: `passline: "${file}" cannot be read: ${reason}.\n`,
    });
  });
});

describe('export', () => {
  it("says what it covered, and takes one player's games from every room that the key opens", async () => {
    const service = await operated();
    const seats = ['a', 'b', 'c'].flatMap((room) => [
      { room, player: room === 'c' ? 'Cy' : 'Ada' },
      { room },
    ]);
    const games = await storeGames(service, seats);
    const own = await service.run('export --player ADA');
    expect(
      new Set(
        own.stdout
          .trimEnd()
          .split('\n')
          .map((line) => JSON.parse(line)),
      ),
    ).toEqual(new Set(games.filter(({ player }) => player === 'Ada')));
    expect(own.stderr).toBe('Exported 2 games of "ADA" from 2 rooms.\n');

    const PASSLINE_API_KEY = (await service.client.createKey('a', { can: 'read' })).key;
    expect((await service.run('export', { PASSLINE_API_KEY })).stderr).toBe(
      'Exported 2 games from the room "a", the only one that this key opens.\n',
    );
    expect((await service.run('export --player Cy', { PASSLINE_API_KEY })).stdout).toBe('');
  });

  it.each(['export', 'export --room den'])('fails if a room is moved during "%s"', async (line) => {
    const service = await operated();
    await storeGames(service, Array(3).fill({ room: 'den' }));
    const racing = await standIn(async ({ url }) => {
      if (url.startsWith('/games')) await service.client.moveRoom('den', 'club');
      return { body: (await service.get(url, WITH_KEY)).text };
    });
    expect(await service.run(`${line} --url ${racing.url}`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('A room was moved meanwhile'),
    });
  });

  it('waits until a move has ended, and the index shows its work', async () => {
    const clock = stopClock();
    const service = await operated();
    await storeGames(service, [{ room: 'den' }]);
    await service.client.moveRoom('den', 'club');
    const movedAt = clock.ago(0);
    clock.now += 59_500;
    expect((await service.get('/last-move', WITH_KEY)).body).toEqual({ movedAt, waitMs: 500 });

    const arrivals = [];
    const timed = await standIn(async ({ url }) => {
      arrivals.push(performance.now());
      return { body: (await service.get(url, WITH_KEY)).text };
    });
    const { stderr } = await service.run(`export --url ${timed.url}`);
    expect(stderr).toMatch(/Waiting.*\nExported 1 game/);
    expect(arrivals[1] - arrivals[0]).toBeGreaterThan(400);
  });

  it('fails rather than go without the check for moves', async () => {
    const proxy = await standIn(({ url }) =>
      url === '/last-move'
        ? { status: 404, body: { type: 'about:blank', code: 'not_found' } }
        : { body: { games: [gameOf()] } },
    );
    expect((await passline(['export', '--room', 'den', '--url', proxy.url])).code).toBe(1);
  });
});

describe('export --output', () => {
  it('makes a file that only its owner reads, and replaces none unless it is told to', async () => {
    const service = await operated();
    await storeGames(service, [{}]);
    const file = join(scratchFolder(), 'games.jsonl');
    expect((await service.run(`export --output ${file}`)).code).toBe(0);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    const backup = readFileSync(file, 'utf8');
    expect(await passline(['export', '--output', file, '--url', 'localhost:1'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/exists.*--replace/),
    });
    expect(readFileSync(file, 'utf8')).toBe(backup);
  });

  it('replaces no file that appears meanwhile', async () => {
    const file = join(scratchFolder(), 'games.jsonl');
    const { url } = await standIn(() => {
      writeFileSync(file, 'theirs');
      return { body: { games: [gameOf()] } };
    });
    expect((await passline(['export', '--room', 'a', '-o', file, '--url', url])).code).toBe(1);
    expect([readdirSync(dirname(file)), readFileSync(file, 'utf8')]).toEqual([
      ['games.jsonl'],
      'theirs',
    ]);
  });

  it('replaces the file behind a link, and keeps it private', async () => {
    const service = await operated();
    await storeGames(service, [{ player: 'Zoë' }, { room: 'den' }]);
    const file = join(scratchFolder(), 'games.jsonl');
    writeFileSync(file, 'old', { mode: 0o600 });
    symlinkSync(file, `${file}.link`);
    expect(await service.run(`export --output ${file}.link --replace`)).toEqual({
      code: 0,
      stdout: '',
      stderr: 'Exported 2 games from 2 rooms.\n',
    });
    expect(readFileSync(file, 'utf8')).toBe((await service.run('export')).stdout);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(lstatSync(`${file}.link`).isSymbolicLink()).toBe(true);
    expect(readdirSync(dirname(file))).toHaveLength(2);
  });

  it.each(['a refusal', 'SIGINT', 'SIGTERM', 'SIGHUP'])(
    'keeps the old file after %s',
    async (end) => {
      const file = fileOf('old');
      const { url } = await standIn(async (request) => {
        if (!request.url.includes('cursor'))
          return { body: { games: [gameOf()], nextCursor: 'c' } };
        if (end.startsWith('SIG') && child.kill(end)) await ended;
        return { status: 403, body: {} };
      });
      const args = [CLI, 'export', '--room', 'den', '-o', file, '--replace', '--url', url];
      const { child, ended } = start(process.execPath, [AS_ON_A_TERMINAL, ...args]);
      expect((await ended).code).toBe({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }[end] ?? 1);
      expect(readdirSync(dirname(file))).toEqual(['games.jsonl']);
      expect(readFileSync(file, 'utf8')).toBe('old');
    },
  );

  it.each([
    ['no-such/games.jsonl', 'cannot be written: no such file or directory'],
    ['docs', 'cannot be replaced: it is not a file'],
  ])('refuses %s before it asks the service', async (file, reason) => {
    expect(await passline(['export', '--output', file, '--url', 'localhost:1'])).toMatchObject({
      code: 1,
      stderr: `passline: "${file}" ${reason}.\n`,
    });
  });
});

describe('import', () => {
  const games = ['Zoë', '李 🎲}', '\u0a0a\u7d7d'].map((player) => gameOf({ player }));
  const jsonLines = games.map((game) => JSON.stringify(game));
  const LAYOUTS = {
    lines: `${jsonLines.join('\n')}\n`,
    'lines that end in CR': jsonLines.join('\r'),
    'files that were joined': jsonLines.join('\u00a0\r\n\ufeff'),
    'an array': JSON.stringify(games),
    'an indented array': JSON.stringify(games, null, 4).replaceAll('\n', '\r\n'),
    'indented games': games.map((game) => JSON.stringify(game, null, '\t')).join('\n'),
  };
  const ENCODINGS = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  ];

  it.each(Object.keys(LAYOUTS))('reads %s in each encoding, however it arrives', async (layout) => {
    for (const bytes of ENCODINGS.map((encode) => encode(LAYOUTS[layout]))) {
      for (const size of [3, 7, 64, bytes.length]) {
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
          bytes.subarray(at * size, (at + 1) * size),
        );
        const read = [];
        for await (const value of jsonValues(Readable.from(chunks))) read.push(value);
        expect(read).toEqual(games);
      }
    }
  });

  /** It reads the bytes in the console's code page, and writes UTF-16 with CRLF. */
  function savedByPowerShell(output) {
    const read = new TextDecoder('ibm866').decode(Buffer.from(output));
    return Buffer.from(`\ufeff${read.replaceAll('\n', '\r\n')}`, 'utf16le');
  }

  it.each([
    ['an export that Windows PowerShell saved', 'export', savedByPowerShell],
    ['a history', 'history --format json', String],
  ])('restores %s', async (_, command, saved) => {
    const [source, target] = [await operated(), await operated()];
    await source.post('/imports', { games }, WITH_KEY);
    const file = fileOf(saved((await source.run(command)).stdout));
    expect((await target.run(`import ${file}`)).stdout).toContain('Imported 3 games');
    expect(await target.games()).toEqual(await source.games());
  });

  it.each(Object.keys(LAYOUTS))('counts the games before an error, in %s', async (layout) => {
    const end = LAYOUTS[layout].lastIndexOf('}');
    const texts = [`${LAYOUTS[layout].slice(0, end)}?}`, `${LAYOUTS[layout].slice(0, end + 1)}?{}`];
    for (const [at, text] of texts.entries()) {
      for (const encode of ENCODINGS) {
        const values = jsonValues(Readable.from([encode(text)]));
        for (const game of games.slice(0, 2 + at))
          expect((await values.next()).value).toEqual(game);
        await expect(values.next()).rejects.toThrow('not JSON');
      }
    }
  });

  it('keeps a U+FFFD that is really in the file, as 1.1.0 exported it', async () => {
    const { run, games: stored } = await operated();
    const game = gameOf({ player: 'Zo\ufffd' });
    await run(`import ${fileOf(JSON.stringify(game))}`);
    expect(await stored()).toEqual([game]);
  });

  it('says to unpack a compressed file', async () => {
    const file = fileOf(gzipSync(LAYOUTS.lines));
    expect((await passline(['import', file, '--url', 'localhost:1'])).stderr).toMatch(
      /Game 1: It is not JSON.*must be unpacked first/,
    );
  });
});

it('fails an export of no games, and writes nothing', async () => {
  const service = await operated();
  await storeGames(service, [{ room: 'den' }]);
  const folder = scratchFolder();
  const file = join(folder, 'games.jsonl');
  await service.run(`export --output ${file}`);
  const backup = readFileSync(file, 'utf8');
  for (const words of [`--replace --output ${file}`, `--output ${file}.new`, '--player Ada']) {
    expect(await service.run(`export --room dem ${words}`)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/No games.* found in the room "dem"/),
    });
  }
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['games.jsonl'], backup]);
});
