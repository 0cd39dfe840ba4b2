import { expect, it, vi } from 'vitest';
import { DiceGame } from '../../../lib/index.js';
import { DAY, MINUTE, stopClock } from '../../support/clock.js';
import { resultOf } from '../../support/dice.js';
import { PLATFORMS } from '../../support/platforms.js';
import { atOnce, startService } from '../../support/service.js';
import { LONGEST, LOSS, storeGames, tableOf, WIN } from '../../support/stored-games.js';
import { isWrite, watchStore } from '../../support/table.js';

const alwaysThrow = (totals) =>
  vi.spyOn(DiceGame.prototype, 'play').mockReturnValue(resultOf(...totals));

/** Ada has lost so many games today, and Bob has won two. */
async function afterGames(played, options) {
  const clock = stopClock();
  const service = await startService(options);
  const playedAt = clock.ago(5 * MINUTE);
  await storeGames(service, [
    ...Array(played).fill({ player: 'Ada', totals: LOSS, playedAt }),
    ...Array(2).fill({ player: 'Bob', playedAt }),
  ]);
  const say = (text, more) => {
    clock.now++;
    return service.client.chat({ text, player: 'Ada', ...more });
  };
  return {
    ...service,
    clock,
    say,
    own: async () => (await service.games({ player: 'Ada' })).reverse(),
  };
}

it('plays ordinary games, and lists them in stored order with the total', async () => {
  const { say, own, log } = await afterGames(0);
  const { text, games, ...reply } = await say('play 7');
  expect([games.length, log.at(-1).outcomes.length]).toEqual([7, 7]);
  expect(await own()).toEqual(games);
  expect(reply).toEqual({ command: 'play', private: false, game: games[6], data: games[6] });
  const wins = games.filter(({ outcome }) => outcome === 'win').length;
  expect(text.split('\n')).toEqual([
    '🎲 Ada plays 7 games:',
    ...games.map((game) => game.text),
    expect.stringMatching(`^${wins} wins? in 7 games, with 3 left today.$`),
    expect.stringMatching(`^This week: place ${wins > 2 ? 1 : 2} of 2, with ${wins} win`),
  ]);
});

it.each([
  [0, 'play 10', 10],
  [0, `play ${'9'.repeat(400)}`, 10],
  [4, 'play 10', 6],
  [4, 'play 1', 1],
  [9, 'play 3', 1],
])("stops at the day's ten (%#)", async (played, text, expected) => {
  const { say, own } = await afterGames(played);
  expect((await say(text)).games).toHaveLength(expected);
  expect(await own()).toHaveLength(played + expected);
});

it.each([10, 25])("plays none after %i, until the zone's next day", async (played) => {
  const service = await afterGames(played, { timeZone: 'Australia/Sydney' });
  const calls = watchStore(service);
  expect(await service.say('play 10')).toEqual({
    text: "You have played today's 10 for the board. The next 10 begin on Thu 24 Dec at 00:00 Australia/Sydney.",
    command: 'play',
    private: true,
    games: [],
    game: null,
    data: null,
  });
  expect(calls.filter(isWrite)).toEqual([]);
  service.clock.now += 60 * MINUTE;
  expect((await service.say('play 10')).games).toHaveLength(10);
});

it('gives a line the total and the place, without the scores', async () => {
  const { say } = await afterGames(0);
  alwaysThrow(WIN);
  expect((await say('play 10', { style: 'line' })).text).toBe(
    '🎲 Ada: 10 wins in 10 games. | This week: place 1 of 2, with 10 wins, 8 ahead.',
  );
});

it.each([
  [0, LOSS, 'place 2 of 2, with 0 wins, 2 behind the leader.'],
  [0, WIN, 'place 1 of 2, with 2 wins, level at the top.'],
  [1, WIN, 'place 2 of 2, with 2 wins, as many as the leader.'],
])('says how close the race is (%#)', async (lost, totals, place) => {
  const { say } = await afterGames(lost);
  alwaysThrow(totals);
  expect((await say('play 2')).text).toContain(place);
});

it('gives the same games to a message that comes again: at once, after more, or the next day', async () => {
  const { say, own, clock } = await afterGames(4);
  const deliver = async () => (await say('play 10', { messageId: 1 })).games;
  const [games, ...others] = await atOnce(4, deliver);
  expect(others).toEqual([games, games, games]);
  await say('play');
  expect(await deliver()).toEqual(games);
  clock.now += DAY;
  expect(await deliver()).toEqual(games);
  expect(await own()).toHaveLength(11);
});

it.each([[[0]], [[1, 2, 5]], [[0, 1, 2, 3, 4]]])(
  'finishes a message whose writes %j failed',
  async (failing) => {
    const service = await afterGames(4);
    let puts = 0;
    watchStore(service, (name) => {
      if (name === 'PutItem' && failing.includes(puts++)) throw new Error('down');
    });
    const deliver = () => service.say('play 10', { messageId: 1 });
    await expect(deliver()).rejects.toMatchObject({ status: 500 });
    expect(await service.own()).toHaveLength(10 - failing.length);
    const { games } = await deliver();
    expect((await service.own()).slice(4)).toEqual(games);
    expect(games).toHaveLength(6);
  },
);

it('finishes a message on the next day by the games that were left on its own', async () => {
  const service = await afterGames(4);
  let puts = 0;
  watchStore(service, (name) => {
    if (name === 'PutItem' && puts++ === 0) throw new Error('down');
  });
  const deliver = () => service.say('play 10', { messageId: 1 });
  await expect(deliver()).rejects.toMatchObject({ status: 500 });
  service.clock.now += DAY;
  expect((await deliver()).games).toHaveLength(6);
});

it.each([0, 3])(
  'stores nothing for a message that comes again after its player is forgotten (%#)',
  async (before) => {
    const { say, own } = await afterGames(before);
    await say('play 10', { messageId: 1 });
    await say('forget me');
    expect(await say('play 10', { messageId: 1 })).toMatchObject({ games: [], private: true });
    expect(await own()).toEqual([]);
  },
);

it('gives all of its games to a message that played past the ten on a lagging index', async () => {
  const service = await afterGames(9);
  const deliver = async () => (await service.say('play 10', { messageId: 1 })).games;
  watchStore(service, (name) => (name === 'Query' ? { Items: [] } : undefined));
  const games = await deliver();
  watchStore(service);
  expect([games.length, await deliver()]).toEqual([10, games]);
});

it.each([0, 3, 6])('counts each new game once, when the index shows %i of six', async (shown) => {
  const service = await afterGames(4);
  alwaysThrow(WIN);
  const written = [];
  watchStore(service, async (name, input) => {
    if (input.Item?.id) written.push(input.Item.id.S);
    if (name !== 'Query') return;
    const { Items } = await tableOf(service.connection).query(input);
    return { Items: Items.filter(({ id }) => !written.slice(shown).includes(id.S)) };
  });
  expect((await service.say('play 10')).text).toMatch(
    /6 wins in 6 games.\nThis week: place 1 of 2, with 6 wins, 4 ahead.$/,
  );
});

it('writes the games side by side', async () => {
  const service = await afterGames(0);
  const waiting = [];
  // No put is let through until all ten have been started.
  watchStore(
    service,
    (_, { Item }) =>
      Item?.id && new Promise((go) => waiting.push(go) === 10 && waiting.map((one) => one())),
  );
  expect((await service.say('play 10')).games).toHaveLength(10);
});

it('answers without the place when the board cannot be read', async () => {
  const service = await afterGames(0);
  watchStore(service, (_, { Key }) => {
    if (Key?.pk.S.startsWith('board#')) throw new Error('down');
  });
  expect((await service.say('play 10')).text).toMatch(/ in 10 games.$/);
});

it.each(PLATFORMS)(
  'fits the longest reply on $platform, with names as text',
  async ({ say, room }) => {
    const clock = stopClock();
    const service = await startService();
    const name = '<@U9>*'.repeat(10);
    const lastWeek = { room: room(), displayName: name, playedAt: clock.ago(7 * DAY) };
    await storeGames(service, [
      ...[...'abcd'].map((player) => ({ ...lastWeek, player })),
      ...['1', 'U1'].map((player) => ({ ...lastWeek, player, totals: LOSS })),
    ]);
    alwaysThrow(LONGEST);
    const { said, body } = await say(service, 'play 10', { name });
    expect(said.match(/No decision: /g)).toHaveLength(10);
    expect(said).toMatch(/\nLast week's winners: .*\nThis week: place 1 of 1, with 0 wins.$/);
    expect([said.length < 2000, said.includes('<@U9>')]).toEqual([true, false]);
    expect(JSON.stringify(body)).not.toContain('Play again');
    if (body.blocks)
      expect(body.blocks.map(({ text }) => text.type)).toEqual(['mrkdwn', 'mrkdwn', 'plain_text']);
  },
);
