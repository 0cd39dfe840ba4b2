import { expect, it } from 'vitest';
import { PLATFORMS, telegramUpdate, toTelegram } from '../../support/platforms.js';
import { startService } from '../../support/service.js';
import { LOSS, storeGames } from '../../support/stored-games.js';

const MEMBERS = {
  U1: 'Bo',
  U2: 'Bo Peep',
  U3: 'José 🎲',
  U4: 'Sam',
  sam: 'Kit',
  U5: '_lee_',
  U6: 'Ann Lee',
  U7: 'Dr. Dee 🎲 (she/her)',
  '@al:example.org': 'Al',
  U8: '🦊',
  U9: 'Talbot',
};

async function amongMembers(room = 'lobby') {
  const service = await startService();
  const members = Object.entries(MEMBERS).map(([player, displayName]) => ({
    room,
    player,
    displayName,
  }));
  await storeGames(service, [...members, { ...members[0], totals: LOSS }]);
  return { ...service, ask: (text) => service.client.chat({ text, player: 'Ada' }) };
}

it.each([
  ['@Bo', 'U1'],
  ['bo peep', 'U2'],
  ['Peep?', 'U2'],
  ['@jose', 'U3'],
  ['José 🎲', 'U3'],
  ['u4', 'U4'],
  ['<@U4|whoever>', 'U4'],
  ['<@!U4>', 'U4'],
  ['Sam', 'sam'],
  ['Bo?', 'U1'],
  ['Bo, please', 'U1'],
  ['she', 'U7'],
  ['Dee 🎲', 'U7'],
  ['🦊', 'U8'],
  ['@Talbot', 'U9'],
  ['_lee_', 'U5'],
  ['Dr. Dee 🎲 (she/her)', 'U7'],
  ['@al:example.org', '@al:example.org'],
])('gives for "stats %s" the record of %s', async (words, player) => {
  const { ask, client } = await amongMembers();
  expect(await ask(`stats ${words}`)).toMatchObject({
    command: 'stats',
    private: true,
    text: expect.stringContaining(`The record of ${MEMBERS[player]}:`),
    data: await client.stats({ player }),
  });
});

it.each([
  ['Lee', '• Ann Lee: "stats U6"\n• _lee_: "stats U5"'],
  ['@pee', '• Bo Peep: "stats U2"'],
  ['Peep🔥', '• Bo Peep: "stats U2"'],
])('asks whom "stats %s" means', async (words, offers) => {
  const { ask } = await amongMembers();
  expect(await ask(`stats ${words}`)).toMatchObject({
    command: null,
    data: null,
    text: `Which one?\n${offers}`,
  });
});

it('finds whole names and words among more part matches than a search lists', async () => {
  const service = await startService();
  const crowd = Array.from({ length: 22 }, (_, at) => `Hannah Bouvuy ${at}`);
  await storeGames(
    service,
    ['Ha Vu', 'Bo Chen', ...crowd, 'Bo Diaz'].map((displayName, at) => ({
      player: `U${at}`,
      displayName,
    })),
  );
  const ask = async (text) => (await service.client.chat({ text, player: 'Ada' })).text;
  expect(await ask('stats Ha Vu')).toContain('The record of Ha Vu:');
  expect(await ask('stats Bo')).toBe('Which one?\n• Bo Diaz: "stats U24"\n• Bo Chen: "stats U1"');
});

it.each(['nobody', '<@U99>', '<@Bo>', '🐺', '@Abbot'])('knows nobody as "%s"', async (words) => {
  const { ask } = await amongMembers();
  expect(await ask(`stats ${words}`)).toMatchObject({
    command: null,
    text: expect.stringContaining('so called'),
  });
});

it.each(PLATFORMS)("keeps the other member's name as text on $platform", async ({ say, room }) => {
  const service = await startService();
  const displayName = 'Bo *<@U9>*';
  await storeGames(service, [{ room: room(), player: '8', displayName }]);
  const one = await say(service, 'stats bo');
  await storeGames(service, [
    { room: room(), player: '<@U9>', displayName, playedAt: '2025-02-01T00:00:00.000Z' },
  ]);
  const two = await say(service, 'stats bo');
  expect([one.said, two.said]).toEqual([
    expect.stringContaining('1 game:'),
    expect.stringContaining('Which one?'),
  ]);
  for (const { said, body } of [one, two]) {
    expect(said).not.toContain('<@U9>');
    for (const { text } of body.blocks ?? []) expect(text.type).toBe('plain_text');
  }
});

it("takes Telegram's mention of a member who has no username", async () => {
  const service = await startService();
  await storeGames(service, [{ room: 'telegram:-1001234567890', player: '8', displayName: 'Bo' }]);
  const entities = [{ type: 'text_mention', offset: 14, length: 6, user: { id: 8 } }];
  const { body } = await toTelegram(
    service,
    telegramUpdate({ text: '/stats@OurBot Cousin', entities }),
  );
  expect(body.text).toContain('The record of <code>Bo</code>');
});
