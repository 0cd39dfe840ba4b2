import { expect, it } from 'vitest';
import { DAY, stopClock } from '../../support/clock.js';
import { expectProblem } from '../../support/http.js';
import { discordCommand, PLATFORMS, toDiscord } from '../../support/platforms.js';
import { startService } from '../../support/service.js';
import { LOSS, storeGames } from '../../support/stored-games.js';
import { watchStore } from '../../support/table.js';

const LAST_WEEK = '2026-12-16T12:00:00.000Z';

/** Last week: so many winners of one game each, and Zed, who lost his. */
async function afterAWeekWith(winners, more = {}) {
  const clock = stopClock();
  const service = await startService();
  const players = [...'ABCDEFGHIJKL'].slice(0, winners).map((player) => ({ player }));
  const specs = [...players, { player: 'Zed', totals: LOSS }];
  await storeGames(
    service,
    specs.map((spec) => ({ ...spec, playedAt: LAST_WEEK, ...more })),
  );
  const say = (text, player = 'Zed', style) => {
    clock.now++;
    return service.client.chat({ text, player, style });
  };
  return { ...service, say, clock };
}

it.each([
  [
    1,
    "Last week's winner: A, with 1 win. You took place 2 of 2.",
    'You won last week, with 1 win!',
  ],
  [
    2,
    "Last week's winners: A, B, with 1 win. You took place 3 of 3.",
    'You won last week, with 1 win, tied with B!',
  ],
  [
    3,
    "Last week's winners: A, B, C, with 1 win.",
    'You won last week, with 1 win, tied with B, C!',
  ],
  [
    12,
    "Last week's winners: A, B, C and 9 more, with 1 win.",
    'You won last week, with 1 win, tied with B, C and 9 more!',
  ],
])(
  "names %i winners after a player's first game of the week, and only then",
  async (n, line, toChampion) => {
    const { say } = await afterAWeekWith(n);
    expect((await say('play')).text.split('\n')[3]).toBe(line);
    expect((await say('play', 'A', 'line')).text).toContain(toChampion);
    for (const player of ['Zed', 'Newcomer'])
      expect((await say('play', player)).text).not.toContain('Last week');
  },
);

it('has no winner without a win', async () => {
  const { say } = await afterAWeekWith(1, { totals: LOSS });
  for (const player of ['A', 'Zed'])
    expect((await say('play', player)).text).not.toMatch(/last week/i);
});

it('tells namesakes apart by as much of the end of their ids as differs', async () => {
  const service = await afterAWeekWith(4);
  await storeGames(service, [
    ...Array(2).fill({ player: '5550114821', displayName: 'Ana', playedAt: LAST_WEEK }),
    { player: '5550224821', displayName: 'ana', playedAt: LAST_WEEK, totals: LOSS },
  ]);
  expect((await service.say('top all')).text).toMatch(
    /\n1\. Ana \(…14821\): 2 wins.*\n2\. A: .*\n6\. ana \(…24821\): 0 wins/s,
  );
  expect((await service.say('stats Ana (…24821)')).data).toMatchObject({ games: 1, wins: 0 });
  expect((await service.say('play')).text).toContain("Last week's winner: Ana (…14821), with 2");
});

it('tells a champion who is not among the three named, after several games too', async () => {
  const { say } = await afterAWeekWith(12);
  expect((await say('play 10', 'L')).text.split('\n').at(-1)).toBe(
    'You won last week, with 1 win, tied with A, B, C and 8 more!',
  );
});

it.each(['play', 'play 10'])(
  "tells yesterday's winner after a day's first %s, and only then",
  async (text) => {
    const { say, clock } = await afterAWeekWith(1);
    clock.now = Date.parse(LAST_WEEK) + DAY;
    expect((await say(text)).text).toContain(
      "\nYesterday's winner: A, with 1 win. You took place 2 of 2.",
    );
    expect((await say('play', 'Newcomer')).text).not.toMatch(/yesterday/i);
    expect((await say('play')).text).not.toMatch(/yesterday/i);
    expect((await say('play', 'A')).text).toContain('\nYou won yesterday, with 1 win!');
    clock.now += 2 * DAY;
    expect((await say(text)).text).not.toMatch(/yesterday/i);
  },
);

it("takes yesterday in the service's zone", async () => {
  const clock = stopClock('2026-12-23T12:59:00.000Z');
  const service = await startService({ timeZone: 'Australia/Sydney' });
  const say = async (text) => (await service.client.chat({ text, player: 'Ada' })).text;
  await storeGames(service, [{ player: 'Ada', playedAt: clock.ago(0) }]);
  clock.now += 120_000;
  expect(await say('play')).toContain('You won yesterday');
  expect((await say('history')).match(/^[\d-]{10}/gm)).toEqual(['2026-12-24', '2026-12-23']);
});

it.each(['top 3 all', 'top all 3'])('lists so many rows for "%s"', async (text) => {
  const { say, client } = await afterAWeekWith(12);
  const reply = await say(text);
  expect(reply.text).toMatch(/:\n(1\. .*\n){3}… and 9 more in place 1\n… 13\. Zed/);
  expect(reply.data).toEqual(await client.leaderboard({ period: 'all', player: 'Zed', limit: 3 }));
});

it.each([
  ['slack', 3000],
  ['discord', 2000],
  ['telegram', 4096],
])('lists as many rows as fit on %s, and counts the rest of a tie', async (name, most) => {
  const { say, room } = PLATFORMS.find(({ platform }) => platform === name);
  const service = await startService();
  const winner = (_, at) => ({ room: room(), player: `p${at}`, displayName: `Member *&* ${at}` });
  await storeGames(service, Array.from({ length: 120 }, winner));
  const { said } = await say(service, 'top 500 all');
  expect([said.length <= most, said.length > most - 200]).toEqual([true, true]);
  expect(said).toContain(`… and ${120 - said.match(/Member/g).length} more in place 1`);
});

it('says nothing to a player who missed the week before', async () => {
  const { say, clock } = await afterAWeekWith(1);
  await say('play', 'A');
  clock.now += 7 * DAY;
  expect((await say('play')).text).not.toContain('Last week');
});

it("keeps the game and today's line when the board cannot be read", async () => {
  const service = await afterAWeekWith(1);
  watchStore(service, (_, { Key }) => {
    if (Key?.pk.S.startsWith('room#')) throw new Error('down');
  });
  const { text, game } = await service.say('play');
  expect(text.split('\n').slice(2)).toEqual([expect.stringContaining('Game 1 of'), game.text]);
});

it.each(PLATFORMS)(
  "keeps a winner's name as text on $platform",
  async ({ platform, say, room }) => {
    const service = await afterAWeekWith(1, { room: room(), displayName: '*<@U9>*' });
    const player = platform === 'slack' ? 'U1' : '1';
    await storeGames(service, [{ room: room(), player, playedAt: LAST_WEEK, totals: LOSS }]);
    const { said, body } = await say(service, '');
    expect([said.includes("Last week's winner"), said.includes('<@U9>')]).toEqual([true, false]);
    if (platform !== 'slack') return;
    expect(body.blocks.slice(0, 2).map(({ text }) => text)).toMatchObject([
      { type: 'mrkdwn', text: expect.stringMatching(/^🎲 <@U1> [^*]*$/) },
      { type: 'plain_text', text: expect.stringMatching(/^Last week's winner: \*/) },
    ]);
  },
);

it('counts the tied players whom a board does not list, at any limit', async () => {
  const { client, say, get } = await afterAWeekWith(12);
  for (const [limit, listed, moreTied] of [
    [undefined, 10, 2],
    [1, 1, 11],
    [12, 12, 0],
    [100, 13, 0],
  ]) {
    const board = await client.leaderboard({ period: 'all', limit });
    expect([board.players.length, board.moreTied]).toEqual([listed, moreTied]);
  }
  expect((await say('top all')).text).toMatch(/\n… and 2 more in place 1\n… 13\. Zed/);
  expect((await say('top all', 'Zed', 'line')).text).toMatch(
    /12 share place 1 \| 1\. A.*and 2 more in place 1 \| 13\. Zed 0\/1$/,
  );
  for (const query of ['period=all&limit=0', 'period=all&limit=101'])
    expectProblem(await get(`/leaderboard?${query}`), 400, 'invalid_request', '"limit"');
});

it.each([
  ['top 2026-12-16', 'week', '2026-12-14'],
  ['Top week of 2026/12/20.', 'week', '2026-12-14'],
  ['top day 2026‑12‑16', 'day', '2026-12-16'],
  ['top 2026-12-16 day', 'day', '2026-12-16'],
  ['top month 2026-11-5', 'month', '2026-11-01'],
])('takes "%s" for the %s from %s', async (text, period, from) => {
  const { say } = await afterAWeekWith(1);
  expect((await say(text)).data).toMatchObject({ period, from: `${from}T00:00:00.000Z` });
});

it.each(['top 2026-02-30', 'top 12/11/2026', 'top last week 2026-12-14', 'top all 2026-12-14'])(
  'says how to give a date after "%s"',
  async (text) => {
    const { say } = await afterAWeekWith(1);
    expect(await say(text)).toMatchObject({
      command: null,
      text: expect.stringContaining('year first'),
    });
  },
);

it("takes Discord's date option, by itself or with a period", async () => {
  const service = await afterAWeekWith(1, { room: 'discord:1' });
  const date = { name: 'date', value: '2026-12-16' };
  for (const [options, name] of [
    [[date], 'in the week from Mon 14 Dec'],
    [[date, { name: 'period', value: 'today' }], 'on Wed 16 Dec'],
  ]) {
    const asked = discordCommand({ guild_id: '1', data: { name: 'craps', options } });
    expect((await toDiscord(service, asked)).body.data.content).toContain(`Most wins ${name}`);
  }
});
