import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { history as historyCommand } from '../../bin/history.js';
import { dishonestService, standIn, swapClientSeed } from '../support/http.js';
import { CLI, passline, start } from '../support/processes.js';
import { KEY, startService } from '../support/service.js';
import { gameOf, LOSS, storeGames } from '../support/stored-games.js';

const LINE = /^(You win|You lose|No decision): \d+( \d+){4}( – \d+( \d+){4}){3}$/;
const linesOf = ({ stdout }) => stdout.trimEnd().split('\n');

it('shows its help and its version', async () => {
  expect(await passline(['play', '--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Usage:'),
  });
  expect(linesOf(await passline(['--version']))).toEqual([
    JSON.parse(readFileSync('package.json')).version,
  ]);
});

it.each([
  ['', 'Usage:'],
  ['dance', "'dance'"],
  ['histroy', 'Did you mean history?'],
  ['play 6', 'too many arguments'],
  ['history --player --all', 'another option'],
  ['history --all -n 2', 'cannot be used with'],
  ['play -n 0', '-n must be'],
  ['play -n 1.5', '-n must be'],
  ['play -n 1 -n 2', 'twice'],
  ['play --fast', '--fast'],
  ['serve --port 1', 'PORT'],
  ['play --player Ada', '--player needs a service'],
  ['play --room den', '--room needs a service'],
  ['play --verifiable', '--verifiable needs a service'],
  ['play --url ftp://localhost', 'URL'],
  ['history --format xml', '--format'],
  ['verify', "argument 'id'"],
  ['verify g1 --hash ab', 'go together'],
  ['setup irc --url https://a.example', '"irc"'],
  ['setup slack', '--url'],
  ['setup slack --url http://localhost', 'https'],
])('calls "%s" wrong usage', async (line, cause) => {
  expect(await passline(line.split(' ').filter(Boolean))).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

describe('play', () => {
  it('prints a line a game', async () => {
    expect(linesOf(await passline(['play']))).toEqual([expect.stringMatching(LINE)]);
    expect(linesOf(await passline(['play', '-n', '1006']))).toEqual(
      Array(1006).fill(expect.stringMatching(LINE)),
    );
  });

  it('ends quietly when its reader does', async () => {
    const { child, ended } = start(process.execPath, [CLI, 'play', '-n', '1000000000000']);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });

  it('plays on a service, with the key from the environment', async () => {
    const { url, games } = await startService({ access: 'private' });
    const args = ['play', '-n', '2', '--player', 'Ada', '--room', 'den'];
    expect(await passline(args, { PASSLINE_URL: url })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('PASSLINE_API_KEY'),
    });
    const printed = linesOf(await passline(args, { PASSLINE_URL: url, PASSLINE_API_KEY: KEY }));
    const stored = await games({ player: 'Ada', room: 'den' });
    expect(printed.sort()).toEqual(stored.map(({ text }) => text).sort());
  });
});

describe('reading a service', () => {
  it('lists history in each format, across pages', async () => {
    const service = await startService();
    const games = (await storeGames(service, Array(205).fill({ player: '李' }))).reverse();
    const history = (...args) => passline(['history', '--url', service.url, ...args]);

    const table = linesOf(await history());
    expect(table).toHaveLength(20);
    expect(table[0].split(/ {2,}/)).toEqual([
      '2025-01-01T00:03:24Z',
      games[0].id,
      games[0].text,
      '李',
    ]);
    expect(linesOf(await history('--format', 'text', '-n', '101'))).toEqual(
      Array(101).fill(games[0].text),
    );
    expect(JSON.parse((await history('--all', '--format', 'json')).stdout)).toEqual(games);
    const csv = await history('--all', '--format', 'csv');
    expect([linesOf(csv).length, csv.stdout.match(/playedAt/g).length, csv.stderr]).toEqual([
      206,
      1,
      '',
    ]);
    expect(JSON.parse((await history('--format', 'json', '--since', '2030-01-01')).stdout)).toEqual(
      [],
    );
    expect(await history('--format', 'csv', '--until', 'soon')).toMatchObject({
      code: 2,
      stdout: '',
    });
  });

  it('prints a page before it has the next, and lets no name steer the terminal', async () => {
    const page = { games: [gameOf({ player: 'a\x1b[2Jb' })], nextCursor: 'next' };
    const { url } = await standIn((request) => !request.url.includes('cursor') && { body: page });
    const { child } = start(process.execPath, [CLI, 'history', '--all', '--url', url]);
    expect((await once(child.stdout, 'data'))[0]).toContain('a [2Jb\n');
  });

  it('shows progress on a terminal, and clears it', async () => {
    const service = await startService();
    await storeGames(service, Array(101).fill({}));
    const write = vi.fn();
    vi.spyOn(process, 'stderr', 'get').mockReturnValue({ isTTY: true, write });
    vi.spyOn(process, 'stdout', 'get').mockReturnValue({ write: (_, done) => done() });
    await historyCommand({ all: true, url: service.url });
    expect(write.mock.calls.flat().slice(-2)).toEqual(['\x1b[K100 games so far…\r', '\x1b[K\r']);
  });

  it('shows stats and the leaderboard', async () => {
    const service = await startService();
    await storeGames(service, [
      { player: 'Ada' },
      { player: 'u2', displayName: 'Bob', totals: LOSS },
    ]);
    const { stdout } = await passline(['stats', '--player', 'ada', '--url', service.url]);
    expect(stdout).toMatch(/^1 game: 1 won, 0 lost.* 7 +1 +100.0% +16.7%/s);
    expect(linesOf(await passline(['top', 'all', '--url', service.url])).slice(1)).toEqual([
      '1. Ada: 1 win in 1 game (100%)',
      '2. Bob: 0 wins in 1 game (0%)',
    ]);
  });

  it('says how to start one when none is running', async () => {
    const { url } = await standIn((_, response) => void response.destroy());
    expect(await passline(['stats', '--url', url])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('passline serve'),
    });
  });
});

describe('verifiable dice', () => {
  it('are called fair only with the hash and the seed', async () => {
    const env = { PASSLINE_URL: (await startService()).url };
    const [line, receipt] = linesOf(await passline(['play', '--verifiable'], env));
    expect(line).toMatch(LINE);
    const [id, ...held] = receipt.split(': ')[1].split(' ');

    expect((await passline(['verify', id, ...held], env)).stdout).toContain('is fair');
    const alone = await passline(['verify', id], env);
    expect(alone).toMatchObject({ code: 0, stdout: expect.stringContaining('consistent') });
    expect(alone.stdout).not.toContain('fair');
    expect(await passline(['verify', id, ...held.with(3, 'other')], env)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('client seed'),
    });
  });

  it('fail for a game without a proof, and against a service that cheats', async () => {
    const { url, client } = await startService();
    const { id } = await client.play();
    expect(await passline(['verify', id, '--url', url])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no proof'),
    });
    const cheat = await dishonestService(url, swapClientSeed);
    expect(await passline(['play', '--verifiable', '--url', cheat.url])).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('client seed'),
    });
  });
});
