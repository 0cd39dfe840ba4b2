import { expect, it } from 'vitest';
import { stopClock } from '../support/clock.js';
import { passline, scratchFolder, serve } from '../support/processes.js';
import { KEY, startService } from '../support/service.js';
import { LOSS, storeGames, WIN } from '../support/stored-games.js';

async function inSydney(specs) {
  const service = await startService({ timeZone: 'Australia/Sydney' });
  await storeGames(service, specs);
  const env = { PASSLINE_URL: service.url, PASSLINE_API_KEY: KEY, TZ: 'America/Lima' };
  return { ...service, run: (line) => passline(line.split(' '), env) };
}

const MONDAY_MORNING = '2025-01-05T22:00:00.000Z';
const TWELVE = [...'ABCDEFGHIJKL'].map((player) => ({ player, playedAt: MONDAY_MORNING }));

it("takes chat's words, and words the board in the service's zone", async () => {
  const { run, client } = await inSydney(TWELVE);
  expect((await run('top 2025-01-06')).stdout).toMatch(
    /^Most wins in the week from Mon 6 Jan 2025 .* Mon 13 Jan at 00:00 Australia\/Sydney\):\n(1\. .*\n){10}… and 2 more/,
  );
  for (const [words, query] of [
    ['Day 2025-01-06 --limit 3', { period: 'day', date: '2025-01-06', limit: 3 }],
    ['all time', { period: 'all' }],
    ['2025-01-05 2025-01-06', { since: '2025-01-05', until: '2025-01-07' }],
    ['--limit 3', { period: 'week', limit: 3 }],
    ['--room lobby', {}],
  ]) {
    const { stdout } = await run(`top ${words} --format json`);
    expect(JSON.parse(stdout)).toEqual(await client.leaderboard(query));
  }
});

// Half an hour either side of the service's Monday midnight, with its zone an hour from this machine's.
it.each([
  [-7, '2025-01-13T07:30:00.000Z'],
  [-9, '2025-01-13T09:30:00.000Z'],
  [-9, '2025-01-20T08:30:00.000Z'],
])("finds and names last week when the service's Vancouver is at %i, at %s", async (hours, now) => {
  stopClock(now);
  const service = await startService();
  const timeZone = { name: 'America/Vancouver', offsetAt: () => hours * 3_600_000 };
  service.runtime.settings.timeZone = timeZone;
  await storeGames(service, [{ player: 'Ada', playedAt: '2025-01-08T12:00:00.000Z' }]);
  expect((await passline(['top', 'last', 'week', '--url', service.url])).stdout).toMatch(
    /^Most wins in the week from Mon 6 Jan 2025 .* Mon 13 Jan at 00:00 .*\n1\. Ada/,
  );
});

it.each([
  ['top fortnight', '"fortnight" is none of today'],
  ['top week --period day', 'not both'],
  ['top 2025-01-06 2025-01-05', 'reversed'],
  ['export --room=', 'It is empty'],
  ['top all --format csv', '--format'],
  ['top all --limit 0', '"limit"'],
])('refuses "%s"', async (line, cause) => {
  const { run } = await inSydney([]);
  expect(await run(line)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

it("shows times in the service's zone, and keeps those of JSON and CSV in UTC", async () => {
  const { run } = await inSydney(TWELVE.slice(0, 1));
  for (const line of ['history --since 2025-01-06', 'players', 'rooms'])
    expect((await run(line)).stdout).toMatch(/^2025-01-06 09:00:00 Australia\/Sydney {2}/);
  for (const format of ['json', 'csv'])
    expect((await run(`history --format ${format}`)).stdout).toContain(MONDAY_MORNING);
  expect((await run('history --until 2025-01-06')).stderr).toContain('give --until 2025-01-07');
});

it.each(['stats', 'history', 'top all'])(
  'gives the id when %s is asked for a name',
  async (line) => {
    const { run } = await inSydney([{ player: '102', displayName: 'Boris' }]);
    expect((await run(`${line} --player Boris`)).stderr).toContain('"Boris" has the id "102"');
  },
);

it('tells namesakes apart on a board', async () => {
  const { run } = await inSydney(
    ['u-10001', 'u2'].map((player) => ({ player, displayName: 'Ana' })),
  );
  expect((await run('top all')).stdout).toMatch(/Ana \(…0001\): .*\n1\. Ana \(u2\): /);
});

it('serves in the zone of TIME_ZONE', async () => {
  const { client } = await serve({ DATA_DIR: scratchFolder(), TIME_ZONE: 'asia/tokyo' });
  expect(await client.settings()).toMatchObject({ timeZone: 'Asia/Tokyo' });
});

it("gives this week's board, with the daily limit, by every door when no period is named", async () => {
  const playedAt = stopClock().ago(1000);
  const played = (player, wins, games) =>
    Array.from({ length: games }, (_, at) => ({
      player,
      totals: at < games - wins ? LOSS : WIN,
      playedAt: new Date(Date.parse(playedAt) - games + at).toISOString(),
    }));
  const { run, client, post } = await inSydney([
    ...played('Ada', 8, 10),
    ...played('Spam', 14, 40),
  ]);
  const board = await client.leaderboard();
  expect(board).toMatchObject({
    period: 'week',
    players: [{ player: 'Ada', wins: 8 }, { wins: 0 }],
  });

  const params = { name: 'get_leaderboard', arguments: {} };
  const { body } = await post('/mcp', { jsonrpc: '2.0', id: 1, method: 'tools/call', params });
  expect(body.result.structuredContent).toEqual(board);
  expect((await client.chat({ text: 'top', player: 'Cy' })).data).toEqual(board);
  expect(JSON.parse((await run('top --format json')).stdout)).toEqual(board);
});

it.each([
  ['A', ['… and 3 more in place 1']],
  ['M', ['1. M: 1 win in 1 game (100%)', '… and 2 more in place 1']],
  ['Z', ['… and 3 more in place 1', '… 14. Z: 0 wins in 1 game (0%)']],
])('counts each of thirteen winners once, in chat too, when %s asks', async (player, ending) => {
  const last = [{ player: 'M' }, { player: 'Z', totals: LOSS }];
  const { run, client } = await inSydney([...TWELVE, ...last]);
  const { text, data } = await client.chat({ text: 'top all', player });
  expect([text.split('\n').slice(11), data.moreTied]).toEqual([ending, 3]);
  expect((await run(`top all --player ${player}`)).stdout).toBe(`${text}\n`);
});

it('points from an empty lobby to the other rooms', async () => {
  const { run } = await inSydney([]);
  expect((await run('top')).stderr).toContain('"passline rooms"');
  expect((await run('top --room den')).stderr).not.toContain('"passline rooms"');
});
