import { expect, it } from 'vitest';
import { startService } from '../support/service.js';
import { LOSS, storeGames } from '../support/stored-games.js';
import {
  awayFor,
  countOf,
  downloaded,
  eventually,
  focusOf,
  follow,
  open,
  PHONE,
  press,
  queryOf,
  rowCount,
  settled,
  textOf,
  textsOf,
  topOf,
  unlock,
} from './browser.js';

const room = 'den';
const SAM = { room, player: 'u2', displayName: 'Sam' };

async function startWithMembers(access = 'private') {
  const service = await startService({ access });
  const playedAt = new Date().toISOString();
  const [game] = await storeGames(service, [
    { ...SAM, playedAt },
    { ...SAM, playedAt, totals: LOSS },
    { room, player: 'u3', displayName: 'Kit' },
  ]);
  /** From the "?" on. */
  const linkOf = async (player) =>
    (await service.client.chat({ room, player, text: 'link' })).data.url.slice(
      service.url.length + 1,
    );
  return { service, game, linkOf };
}

it("leads with a member's place, record and games, and keeps a way back to them", async () => {
  const { service, linkOf } = await startWithMembers();
  const page = await open(service, await linkOf('u2'), PHONE);
  await textOf(page, '#whose').toMatch(/^Sam\s+This week: place 1 of 1\s+In all: 1 win in 2 games/);
  await rowCount(page).toBe(2);
  expect(await topOf(page, '.games li:last-child')).toBeLessThan(PHONE.viewport.height);
  expect(await page.getByLabel('Player').isVisible()).toBe(false);

  await follow(page, 'Show everyone');
  await page.locator('.games').getByRole('link', { name: 'Kit' }).tap();
  await page.getByText('Filters').tap();
  await page.getByLabel('From').fill('2030-01-01');
  await press(page, 'Show');
  await page.reload();
  await textOf(page, '#history').toBe('No games match these filters.');
  expect(await page.getByLabel('From').isVisible()).toBe(true);
  await follow(page, 'Month');
  await follow(page, 'My games');
  await textOf(page, '#chosen').toBe('Sam');
  expect(queryOf(page)).toEqual({ room, player: 'u2', since: '2030-01-01', period: 'month' });
  await follow(page, 'All dates');
  await rowCount(page).toBe(2);
  await countOf(page, '#own-games').toBe(0);
});

it.each([
  ['who has not played, and whose id is the name of another', 'sam', () => {}],
  ['who is forgotten', 'u3', ({ client }) => client.forget({ room, player: 'u3' })],
])('says that no games are stored for a member %s', async (_, player, before) => {
  const { service, linkOf } = await startWithMembers();
  await before(service);
  const page = await open(service, `${(await linkOf(player)).replace('#', '&period=all#')}`, PHONE);
  await textOf(page, '#history').toBe('No games are stored for you in this room.');
  await textOf(page, '#whose').toMatch(/^Welcome!\s+Send the bot the command play in your chat/);
  await settled(page);
  expect(queryOf(page).player).toBe(player);
  expect(await page.locator('main').innerText()).not.toContain(player);
  expect(await page.locator('#player').inputValue()).toBe('');
});

it.each([
  ['a full stop', (link) => `${link}.`],
  ['a bracket', (link) => `${link}),`],
  ['a mail scanner', (link) => link.replace('#', '%23')],
  ['both', (link) => `${link.replace('#key=', '%23key%3D')}.`],
])('opens a link that was hurt by %s, and loses its key', async (_, hurt) => {
  const { service, linkOf } = await startWithMembers();
  const page = await open(service, 'icon.svg', {}, { sendsKey: true });
  await page.goto(`${service.url}/${hurt(await linkOf('u2'))}`);
  await rowCount(page).toBe(2);
  expect(page.url()).toBe(`${service.url}/?room=den&player=u2`);
});

it.each(['wren_', 'Sam Jr.', 'a-', 'star*', '(é)'])(
  'ends the public link of %s in a letter or a digit',
  async (player) => {
    const service = await startService();
    await storeGames(service, [{ player }, { player: player.slice(0, -1) }]);
    const { url } = (await service.post('/chat', { text: 'link', player })).body.data;
    const page = await open(service, url.slice(service.url.length + 1));
    await textOf(page, '#chosen').toBe(player);
    await settled(page);
    for (const address of [url, page.url()]) {
      expect(address).toMatch(/[a-z\d]$/i);
      await page.goto(`${address}).`);
      await textOf(page, '#chosen').toBe(player);
    }
  },
);

it("opens a public link at its player's games on a phone, and a private room at the prompt", async () => {
  for (const [access, part] of [
    ['public', '#chosen'],
    ['private', '#key'],
  ]) {
    const { service } = await startWithMembers(access);
    const page = await open(service, '?room=den&player=u2', PHONE);
    await settled(page, part);
    await eventually(() => topOf(page, part)).toSatisfy((top) => top >= 0 && top < 500);
  }
});

it('speaks to a member who has no key, and takes a pasted link', async () => {
  const { service, linkOf } = await startWithMembers();
  const page = await open(service, '', PHONE);
  await textOf(page, '#unlock').toMatch(/^This room is private\s+To see your games, send the bot/);
  await unlock(page, `${service.url}/?room=den`);
  await textOf(page, '#key-error').toContain('That address has no key in it');
  const link = `${service.url}/${await linkOf('u2')}`;
  for (const pasted of [`Your link’s here (${link}). Enjoy!`, `<${link}|mine>`, link.slice(7)]) {
    await unlock(page, pasted);
    await rowCount(page).toBe(2);
    expect(queryOf(page)).toEqual({ room, player: 'u2' });
    await press(page, 'Forget keys and links');
  }
});

it("keeps a private game in the address through another room's key", async () => {
  const { service, game } = await startWithMembers();
  const keyTo = async (name) => (await service.client.createKey(name, { can: 'read' })).key;
  const page = await open(service, `?room=${room}&game=${game.id}`);
  await unlock(page, await keyTo('club'));
  await textOf(page, '#key-error').toBe('That opens the room “club”, and not this one.');
  await textOf(page, '#keys a').toBe('Open your room “club”');
  await unlock(page);
  await textOf(page, '.verdict').toBe('Sam won');
  await eventually(() => queryOf(page)).toEqual({ room, game: game.id });
});

it('opens a game whose address names no room with a pasted link', async () => {
  const { service, game, linkOf } = await startWithMembers();
  const page = await open(service, `?game=${game.id}`);
  await page.locator('#key').fill(`${service.url}/${await linkOf('u2')}`);
  await press(page, 'Unlock');
  await textOf(page, '.verdict').toBe('Sam won');
  await countOf(page, '#unlock').toBe(0);
});

it('stops asking for a link once one has been opened in another tab', async () => {
  const { service, linkOf } = await startWithMembers();
  const page = await open(service, `?room=${room}`);
  await unlock(page, page.url());
  await awayFor(page, async () => {
    await rowCount(await open(service, await linkOf('u2'), { beside: page })).toBe(2);
  });
  await rowCount(page).toBe(3);
  await countOf(page, '#unlock').toBe(0);
});

it("keeps another's games, and their CSV, when a member pastes their own link", async () => {
  const { service, linkOf } = await startWithMembers();
  const page = await open(service, `?room=${room}&player=u3`);
  await unlock(page, `${service.url}/${await linkOf('u2')}`);
  await textOf(page, '#chosen').toBe('Kit');
  const csv = await downloaded(page, () => press(page, 'Download CSV'));
  expect(csv.trim().split('\r\n').slice(1)).toEqual([expect.stringContaining(',Kit,')]);
  expect(queryOf(page)).toEqual({ room, player: 'u3' });
});

it("has the row of a link's owner on the board, whoever is chosen", async () => {
  const { service, linkOf } = await startWithMembers();
  const winners = [...'ABCDEFGHIJ'].flatMap((player) => Array(2).fill({ room, player }));
  await storeGames(service, winners);
  const page = await open(service, (await linkOf('u2')).replace('#', '&period=all#'));
  await follow(page, 'Show everyone');
  await countOf(page, '#everyone').toBe(0);
  await textsOf(page, 'tbody th').toEqual([...'ABCDEFGHIJ', 'Sam']);
  await page.goto(`${service.url}/?room=${room}&player=u3&period=all`);
  await textsOf(page, 'tbody th').toEqual([...'ABCDEFGHIJ', 'Kit', 'Sam']);
  await textOf(page, 'tr.own').toMatch(/^12\s+Sam/);
  await textOf(page, '#place').toBe('All time: place 11 of 12');
});

it('gives a row one Tab stop', async () => {
  const { service, linkOf } = await startWithMembers();
  const page = await open(service, await linkOf('u2'));
  await page.locator('.games .open').first().focus();
  await page.keyboard.press('Tab');
  await focusOf(page).toBe(await page.locator('.games .open').last().getAttribute('id'));
});

const EVENT = `?room=${room}&since=2025-01-01&until=2025-01-02`;

it("keeps a member's row, in every tab, through a link that has no player", async () => {
  const { service, linkOf } = await startWithMembers();
  const own = await open(service, `${await linkOf('u3')}`.replace('#', '&period=all#'));
  await textOf(own, 'tr.own').toContain('Kit');
  const { key } = await service.client.createKey(room, { can: 'read' });
  await awayFor(own, async () => {
    await textOf(await open(service, `${EVENT}#key=${key}`, { beside: own }), 'tr.own').toContain(
      'Kit',
    );
  });
  await own.reload();
  await textOf(own, 'tr.own').toContain('Kit');
});

it('says whose link is in use', async () => {
  const { service, linkOf } = await startWithMembers();
  const page = await open(service, await linkOf('u2'));
  await textOf(page, '#owner').toContain('the link of Sam');
  await page.goto(`${service.url}/${await linkOf('u3')}`);
  await follow(page, 'Show everyone');
  await textOf(page, '#owner').toBe('This browser has the link of Kit, who is “you” on this page.');
});

it("gives a member their row by a public service's link, and not by a shared address", async () => {
  const { service } = await startWithMembers('public');
  const page = await open(service, `?room=${room}&player=u3`);
  await page.goto(`${service.url}/${EVENT}`);
  await textsOf(page, 'tbody tr:not(.own) th').toEqual(['Kit']);

  const { url } = (await service.post('/chat', { room, player: 'u3', text: 'link' })).body.data;
  await page.goto(url);
  await textOf(page, '#chosen').toBe('Kit');
  expect(queryOf(page)).toEqual({ room, player: 'u3' });
  await page.goto(`${service.url}/${EVENT}`);
  await textOf(page, 'tr.own').toContain('Kit');
  await countOf(page, '#play-button').toBe(1);
  await press(page, 'Forget keys and links');
  await countOf(page, 'tr.own, #owner').toBe(0);
  await press(page, 'Enter a key');
  await unlock(page, url);
  await textOf(page, 'tr.own').toContain('Kit');
});
