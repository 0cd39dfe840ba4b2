import { TransactWriteItemsCommand } from '@aws-sdk/client-dynamodb';
import { expect, it, vi } from 'vitest';
import { idFor } from '../../../functions/shared/operations/play.js';
import { toItem } from '../../../functions/shared/store/items/game.js';
import { gameIdFor } from '../../../functions/shared/store/keys.js';
import { DiceGame } from '../../../lib/index.js';
import { DAY, dropPauses, MINUTE, stopClock } from '../../support/clock.js';
import { resultOf } from '../../support/dice.js';
import {
  discordCommand,
  PLATFORMS,
  slackPress,
  toDiscord,
  toSlack,
} from '../../support/platforms.js';
import { atOnce, startService } from '../../support/service.js';
import { LONGEST, LOSS, storeGames, tableOf, WIN } from '../../support/stored-games.js';
import { watchStore, wholeTable } from '../../support/table.js';

const alwaysThrow = (totals) =>
  vi.spyOn(DiceGame.prototype, 'play').mockReturnValue(resultOf(...totals));

const isTransaction = (name) => name === 'TransactWriteItems';

const hideIndex = (service) =>
  watchStore(service, (name) => (name === 'Query' ? { Items: [] } : undefined));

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

it('plays ordinary games, and tells them in marks, with both places in words and as data', async () => {
  const { say, own, log, client } = await afterGames(0);
  const { text, games, ...reply } = await say('play 7');
  expect([games.length, log.at(-1).outcomes.length]).toEqual([7, 7]);
  expect(await own()).toEqual(games);
  const standingIn = async (period) =>
    (await client.leaderboard({ period, player: 'Ada' })).standing;
  expect(reply).toEqual({
    command: 'play',
    private: false,
    game: games[6],
    data: games[6],
    gamesLeft: 3,
    standingToday: await standingIn('day'),
    standingThisWeek: await standingIn('week'),
  });
  const wins = games.filter(({ outcome }) => outcome === 'win').length;
  const marks = games.map(({ outcome }) => ({ win: '✅', lose: '❌', undecided: '➖' })[outcome]);
  const place = `so far: place ${wins > 2 ? 1 : 2} of 2, with ${wins} win`;
  expect(text.split('\n').filter((line) => !line.startsWith('Best moment'))).toEqual([
    expect.stringMatching(
      `^🎲 Ada: ${marks.join('')} ${wins} wins? in 7 games, with 3 left today.$`,
    ),
    expect.stringMatching(`^Today ${place}`),
    expect.stringMatching(`^This week ${place}`),
  ]);
});

it("gives today's place and the week's each from its own board", async () => {
  const service = await afterGames(0);
  const playedAt = service.clock.ago(DAY);
  await storeGames(service, Array(5).fill({ player: 'Cy', playedAt }));
  alwaysThrow(WIN);
  expect(await service.say('play 3')).toMatchObject({
    text: '🎲 Ada: ✅✅✅ 3 wins in 3 games, with 7 left today.\nToday so far: place 1 of 2, with 3 wins, 1 ahead.\nThis week so far: place 2 of 3, with 3 wins, 2 behind the leader.',
    standingToday: { rank: 1 },
    standingThisWeek: { rank: 2 },
  });
});

it.each([
  [[8, 2, 3, 4, 5, 6, 9, 8], 'Best moment: made the goal of 8 on throw 8.'],
  [WIN, 'Best moment: 10 wins in a row.'],
  [[8, 2, 3, 4, 5, 6, 9, 7], undefined],
])('tells the best moment, if there was one (%#)', async (totals, line) => {
  const { say } = await afterGames(0);
  alwaysThrow(totals);
  expect((await say('play 10')).text.split('\n').slice(1, -2)).toEqual(line ? [line] : []);
});

it('gives a single play its games left, and no standing that its reply lacks', async () => {
  const { say } = await afterGames(3);
  expect(await say('play')).toMatchObject({
    gamesLeft: 6,
    standingToday: null,
    standingThisWeek: null,
  });
  expect(await say('odds')).toMatchObject({ gamesLeft: null });
});

it("takes at most 10 store calls with yesterday's winner, when no checkpoint is far behind", async () => {
  const service = await afterGames(0);
  await storeGames(service, [{ player: 'Ada', playedAt: service.clock.ago(DAY) }]);
  const calls = watchStore(service);
  expect((await service.say('play 10')).text).toMatch(/Today.*\nThis week.*\nYou won yesterday/);
  expect(calls.length).toBeLessThanOrEqual(10);
});

it.each([
  [0, ['play 10', 'play 10', 'play all']],
  [4, ['play 3', 'play 3', 'play 3', 'play 3']],
])('gives overlapping messages ten games between them (%#)', async (played, texts) => {
  const service = await afterGames(played);
  // The index shows none of the new games.
  const Items = (await service.own()).map(toItem);
  watchStore(service, (name) => (name === 'Query' ? { Items } : undefined));
  const replies = await Promise.all(texts.map((text) => service.say(text)));
  watchStore(service);
  expect(await service.own()).toHaveLength(10);
  expect(replies.flatMap(({ games }) => games)).toHaveLength(10 - played);
});

it('counts single plays that the index does not show yet', async () => {
  const service = await afterGames(0);
  hideIndex(service);
  await service.say('play');
  expect((await service.say('play')).text).toContain("Game 2 of today's 10");
  expect((await service.say('play 10')).games).toHaveLength(8);
  expect((await service.say('play')).text).toContain("Past today's 10");
});

it('numbers overlapping single plays as the board counts them', async () => {
  const service = await afterGames(0);
  vi.spyOn(Date, 'now').mockImplementation(() => service.clock.now++);
  const replies = await atOnce(12, () => service.client.chat({ text: 'play', player: 'Ada' }));
  const numberOf = ({ id }) =>
    /Game (\d+) of/.exec(replies.find(({ game }) => game.id === id).text)?.[1];
  const numbers = Array.from({ length: 10 }, (_, at) => `${at + 1}`);
  expect((await service.own()).map(numberOf)).toEqual([...numbers, undefined, undefined]);
});

it('plays in the new day when midnight passes during its reads', async () => {
  const service = await afterGames(4);
  const midnight = Date.parse('2026-12-24T00:00:00Z');
  service.clock.now = midnight - 2;
  watchStore(service, () => void Object.assign(service.clock, { now: midnight }));
  expect((await service.say('play 10')).games).toHaveLength(10);
});

it.each([
  ['after ten at once', ({ say }) => say('play 10').then(() => say('forget me'))],
  ['after a single play', ({ say }) => say('play').then(() => say('forget me'))],
  ["with only last week's game", ({ say }) => say('forget me')],
  ['by the operator', ({ client }) => client.forget({ player: 'ADA' })],
])('lets a player who is forgotten %s play again tomorrow', async (_, forget) => {
  dropPauses();
  const service = await afterGames(0, { timeZone: 'Europe/Berlin' });
  await storeGames(service, [{ player: 'Ada', playedAt: service.clock.ago(7 * DAY) }]);
  const tomorrow = 'You can play here again tomorrow, from Thu 24 Dec at 00:00 Europe/Berlin.';
  const { text = tomorrow } = await forget(service);
  expect(text).toContain(tomorrow);
  for (const text of ['play', 'play 10']) {
    expect(await service.say(text)).toMatchObject({
      text: `You were forgotten here today. ${tomorrow}`,
      private: true,
      games: [],
      gamesLeft: 0,
    });
    await service.say('forget me');
  }
  expect(JSON.stringify(await wholeTable(service))).not.toMatch(/"Ada"/i);
  expect((await service.say('play', { room: 'den' })).games).toHaveLength(1);
  service.clock.now = Date.parse('2026-12-23T23:00:00Z');
  expect((await service.say('play 10')).games).toHaveLength(10);
});

it('lets a player who had nothing to forget play at once', async () => {
  dropPauses();
  const { say } = await afterGames(0);
  expect((await say('forget me')).text).toBe('Nothing here is stored about you.');
  expect((await say('play 10')).games).toHaveLength(10);
});

it('stores nothing when its player is forgotten between its reads and its write', async () => {
  dropPauses();
  const service = await afterGames(2);
  watchStore(service, async (name) => {
    if (isTransaction(name)) await service.client.forget({ player: 'Ada' });
  });
  expect((await service.say('play')).text).toContain('You were forgotten here today');
  expect(await service.own()).toEqual([]);
});

it("gives ten new games after the room is deleted, beside which an export's are restored", async () => {
  dropPauses();
  const { say, own, client } = await afterGames(0);
  const { games } = await say('play 10');
  await client.deleteRoom('lobby');
  expect((await say('play 10')).games).toHaveLength(10);
  expect(await client.importGames(games)).toEqual({ imported: 10, present: 0 });
  expect(await own()).toHaveLength(20);
});

it('stores nothing for a message that had none left, when it comes again after forgetting', async () => {
  dropPauses();
  const { say, own } = await afterGames(0);
  await say('play 10');
  await say('play 5', { messageId: 1 });
  await say('forget me');
  await say('play 5', { messageId: 1 });
  expect(await own()).toEqual([]);
});

it('finds the games of a repeat, and takes none from the day, when the allowance has expired', async () => {
  const service = await afterGames(4);
  const { games } = await service.say('play 10', { messageId: 1 });
  const allowance = (await wholeTable(service)).find(({ ids }) => ids);
  expect(Object.keys(allowance).sort()).toEqual(['expiresAt', 'format', 'ids', 'pk']);
  await tableOf(service.connection).writeAll([allowance.pk.S]);
  service.clock.now = 1000 * allowance.expiresAt.N;
  await storeGames(service, Array(20).fill({ player: 'Ada', playedAt: service.clock.ago(DAY) }));
  expect((await service.say('play 10', { messageId: 1 })).games).toEqual(games);
  expect((await service.say('play 10')).games).toHaveLength(10);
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
  expect(await service.say('play 10')).toEqual({
    text: "You have played today's 10 for the board. The next 10 begin on Thu 24 Dec at 00:00 Australia/Sydney.",
    command: 'play',
    private: true,
    games: [],
    game: null,
    data: null,
    gamesLeft: 0,
    standingToday: null,
    standingThisWeek: null,
  });
  expect(await service.own()).toHaveLength(played);
  service.clock.now += 60 * MINUTE;
  expect((await service.say('play 10')).games).toHaveLength(10);
});

it('gives all of that on one line', async () => {
  const { say } = await afterGames(0);
  alwaysThrow(WIN);
  expect((await say('play 10', { style: 'line' })).text).toBe(
    '🎲 Ada: ✅✅✅✅✅✅✅✅✅✅ 10 wins in 10 games. | Today so far: place 1 of 2, with 10 wins, 8 ahead. | This week so far: place 1 of 2, with 10 wins, 8 ahead. | Best moment: 10 wins in a row.',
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

it.each(['before', 'after'])(
  'is whole or absent when the store fails %s its write',
  async (when) => {
    const service = await afterGames(4);
    watchStore(service, async (name, input) => {
      if (!isTransaction(name)) return;
      if (when === 'after')
        await service.connection.client.send(new TransactWriteItemsCommand(input));
      throw new Error('down');
    });
    const deliver = () => service.say('play 10', { messageId: 1 });
    await expect(deliver()).rejects.toMatchObject({ status: 500 });
    watchStore(service);
    expect(await service.own()).toHaveLength(when === 'after' ? 10 : 4);
    const { games } = await deliver();
    expect([games.length, games]).toEqual([6, (await service.own()).slice(4)]);
    expect((await service.say('play 10')).games).toEqual([]);
  },
);

it('finds the games of a message that an earlier release stored in part', async () => {
  const service = await afterGames(0);
  const stem = idFor({ room: 'lobby', player: 'Ada' }, { kind: 'message', value: '1' });
  const playedAt = service.clock.ago(DAY);
  const stored = ['1', '5'].map((at) => ({ id: gameIdFor(stem, at), player: 'Ada', playedAt }));
  await storeGames(service, stored);
  const { games } = await service.say('play 10', { messageId: 1 });
  expect([games.length, games]).toEqual([2, await service.own()]);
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
  hideIndex(service);
  const games = await deliver();
  watchStore(service);
  expect([games.length, await deliver()]).toEqual([10, games]);
});

it.each([0, 3, 6])('counts each new game once, when the index shows %i of six', async (shown) => {
  const service = await afterGames(4);
  alwaysThrow(WIN);
  const written = [];
  watchStore(service, async (name, input) => {
    written.push(...(input.TransactItems ?? []).flatMap(({ Put }) => Put.Item.id?.S ?? []));
    if (name !== 'Query') return;
    const { Items } = await tableOf(service.connection).query(input);
    return { Items: Items.filter(({ id }) => !written.slice(shown).includes(id.S)) };
  });
  expect((await service.say('play 10')).text).toMatch(
    /6 wins in 6 games.\n.*\nToday so far: place 1 of 2, with 6 wins, 4 ahead.\nThis week so far: place 1 of 2, with 6 wins, 4 ahead.$/,
  );
});

it('answers without the place when the board cannot be read', async () => {
  const service = await afterGames(0);
  watchStore(service, (_, { Key }) => {
    if (Key?.pk.S.startsWith('board#')) throw new Error('down');
  });
  alwaysThrow(LOSS);
  expect(await service.say('play 10')).toMatchObject({
    text: '🎲 Ada: ❌❌❌❌❌❌❌❌❌❌ 0 wins in 10 games.',
    standingToday: null,
  });
});

it.each(PLATFORMS)(
  'takes six lines at most on $platform, with names as text',
  async ({ say, room }) => {
    const clock = stopClock('2026-12-21T12:00:00.000Z');
    const service = await startService();
    const name = '<@U9>*'.repeat(10);
    const sunday = { room: room(), displayName: name, playedAt: clock.ago(DAY) };
    await storeGames(service, [
      ...[...'abcd'].map((player) => ({ ...sunday, player })),
      ...['1', 'U1'].map((player) => ({ ...sunday, player, totals: LOSS })),
    ]);
    alwaysThrow([...LONGEST.slice(0, -1), 10]);
    const { said, body } = await say(service, 'play 10', { name });
    expect(said).toMatch(
      /^🎲 .*\nBest moment: .*\nToday so far: .*\nThis week so far: .*\nYesterday's winners: .*\nLast week's winners: .*$/,
    );
    expect([said.length < 2000, said.includes('<@U9>')]).toEqual([true, false]);
    expect(JSON.stringify(body)).not.toContain('Play again');
    if (body.blocks)
      expect(body.blocks.map(({ text }) => text.type)).toEqual(['mrkdwn', 'plain_text']);
  },
);

it.each([
  [0, 9],
  [9, undefined],
])('has a button under a single play for the rest, if any are left (%#)', async (played, rest) => {
  stopClock();
  const service = await startService();
  const [slack, discord] = PLATFORMS;
  const playedAt = new Date(Date.now() - MINUTE).toISOString();
  for (const seat of [
    { room: slack.room(), player: 'U1' },
    { room: discord.room(), player: '1' },
  ])
    await storeGames(service, Array(played).fill({ ...seat, playedAt }));

  const [, inSlack] = (await slack.say(service, '')).body.blocks.at(-1).elements;
  const [, inDiscord] = (await discord.say(service, '')).body.data.components[0].components;
  if (!rest) return expect([inSlack, inDiscord]).toEqual([undefined, undefined]);
  const payload = JSON.stringify(slackPress({ user: { id: 'U1' }, actions: [inSlack] }));
  await toSlack(service, { payload });
  expect(service.sentToSlack[0].message.text).toContain(`in ${rest} games.`);
  const press = { type: 3, guild_id: '1', member: { user: { id: '1' } }, data: inDiscord };
  expect((await toDiscord(service, discordCommand(press))).body.data.content).toContain(
    `in ${rest} games.`,
  );
});
