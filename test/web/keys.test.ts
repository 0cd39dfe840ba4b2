import { expect, it } from 'vitest';
import { mintKey } from '../../functions/shared/operations/room-keys.js';
import { DAY } from '../support/clock.js';
import { KEY } from '../support/service.js';
import { storeGames } from '../support/stored-games.js';
import {
  button,
  countOf,
  eventually,
  focusOf,
  follow,
  open,
  PHONE,
  press,
  queryOf,
  rowCount,
  settled,
  stepsOf,
  textOf,
  textsOf,
  topOf,
  unlock,
} from './browser.js';
import { DROP, startBehindProxy } from './network.js';

const ROOM = 'telegram:-100';
const BORIS = { room: ROOM, player: '5550001137', displayName: 'Boris Petrov' };

const linkWith = (key, room = ROOM) =>
  `?${new URLSearchParams({ room, player: BORIS.player, period: 'all' })}#key=${key}`;

async function startWithRooms(access = 'private') {
  const service = await startBehindProxy({ access });
  await storeGames(service, [BORIS, BORIS, { room: ROOM, player: '2' }, { room: 'den' }]);
  const { key } = await service.client.createKey(ROOM, { can: 'read' });
  return { service, key };
}

it.each(['private', 'public'])("opens a member's link on a %s service", async (access) => {
  const { service, key } = await startWithRooms(access);
  const page = await open(service, linkWith(key), PHONE);
  await rowCount(page).toBe(2);
  await textOf(page, '#whose').toMatch(/^Boris Petrov\s+All time: place 1 of 2/);
  expect(await topOf(page, '.games')).toBeLessThan(PHONE.viewport.height);
  expect(await page.locator('#play-button, #unlock').count()).toBe(0);
  expect(await page.getByLabel('Room').isEditable()).toBe(false);
  expect(service.requests.filter(({ url }) => url.startsWith('/rooms'))).toEqual([]);

  await page.reload();
  await rowCount(page).toBe(2);
  await page.locator('h1 a').click();
  await rowCount(page).toBe(3);
  const addresses = await page.evaluate(() => navigation.entries().map(({ url }) => url));
  expect(addresses).toHaveLength(2);
  expect(addresses.join()).not.toContain('key');
});

it('takes the room from the key, also of a link that is pasted over the page', async () => {
  const { service, key } = await startWithRooms();
  const page = await open(service);
  await focusOf(page).toBe('key');
  await page.goto(`${service.url}/#key=${key}`);
  await rowCount(page).toBe(3);
  expect(page.url()).toBe(`${service.url}/?room=telegram%3A-100`);
  await focusOf(page).toBe('main');
});

it('says what is wrong with a link, and how to get another', async () => {
  const { service, key } = await startWithRooms('public');
  const expired = mintKey({ room: ROOM, can: 'read', expiresAt: '2020-01-01' }, 'any');
  await service.client.revokeKeys(ROOM);
  const page = await open(service);
  for (const [dead, words] of [
    [expired, 'has expired'],
    [key.slice(0, -9), 'is damaged'],
    [key, 'has been revoked'],
    ['pl', 'is damaged'],
  ]) {
    await page.goto(service.url + linkWith(dead));
    await textOf(page, '#dead-link').toMatch(new RegExp(`${words}.*the command link`, 's'));
    await countOf(page, 'input').toBe(0);
  }
  const fresh = await service.client.createKey(ROOM, { can: 'read' });
  await page.goto(service.url + linkWith(fresh.key));
  await rowCount(page).toBe(2);
});

it("keeps an operator's key when a link is opened, and lists the rooms", async () => {
  const { service, key } = await startWithRooms();
  const page = await open(service);
  await unlock(page);
  await settled(page);
  await page.goto(service.url + linkWith(key));
  await rowCount(page).toBe(2);
  await page.locator('#everyone').click();

  const steps = await stepsOf(page);
  await page.getByLabel('Room').click();
  await textsOf(page, '[role=option]').toEqual([
    expect.stringMatching(/^den\s/),
    expect.stringMatching(/^telegram:-100\s/),
  ]);
  await page.getByRole('option', { name: 'den' }).click();
  await rowCount(page).toBe(1);
  expect([queryOf(page).room, await stepsOf(page)]).toEqual(['den', steps + 1]);

  await press(page, 'Forget keys and links');
  await textOf(page, '#unlock').toContain('is private');
  await rowCount(page).toBe(0);
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toMatch(
    /plrk_|test-key/,
  );
});

it("plays with a room's play key, in that room alone", async () => {
  const { service } = await startWithRooms();
  const { key } = await service.client.createKey('den', { can: 'play' });
  const page = await open(service);
  const steps = await stepsOf(page);
  await unlock(page, key);
  await rowCount(page).toBe(1);
  expect(await stepsOf(page)).toBe(steps);
  await press(page, 'Play');
  await rowCount(page).toBe(2);
  expect(queryOf(page).room).toBe('den');
});

it('does not reopen the prompt for a late refusal of an earlier key', async () => {
  const { service } = await startWithRooms();
  const page = await open(service, '?room=den');
  const late = service.hold(({ headers }) => headers.authorization === 'Bearer wrong');
  await page.locator('#key').fill('wrong');
  await press(page, 'Unlock');
  await unlock(page, KEY);
  await rowCount(page).toBe(1);
  await eventually(() => late.held - late.abandoned).toBe(0);
  late.release();
  await settled(page);
  await countOf(page, '#unlock').toBe(0);
  await focusOf(page).toBe('main');
});

it('tells of a wrong key on a public service', async () => {
  const { service } = await startWithRooms('public');
  const page = await open(service, '?room=den');
  await press(page, 'Enter a key');
  await unlock(page, 'wrong');
  await textOf(page, '#key-error').toBe('That key was not accepted.');
  await press(page, 'Cancel');
  await rowCount(page).toBe(1);
});

it("copies a game's link without the key or the filters", async () => {
  const { service, key } = await startWithRooms();
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await open(service, linkWith(key), { permissions });
  await page.locator('.games .open').first().click();
  await press(page, 'Copy link');
  await textOf(page, '.copy .note').toBe('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${service.url}/?room=telegram%3A-100&game=${queryOf(page).game}`,
  );
  expect(await button(page, 'Play').count()).toBe(0);
});

const expiredKey = (room) => mintKey({ room, can: 'read', expiresAt: '2020-01-01' }, 'any');

it('keeps a working link when a dead one for its room is opened', async () => {
  const { service, key } = await startWithRooms();
  const page = await open(service, linkWith(key));
  for (const [dead, words] of [
    [expiredKey(ROOM), 'has expired'],
    [key.slice(0, -9), 'is damaged'],
    [key.slice(0, -32) + '0'.repeat(32), 'revoked or altered'],
  ]) {
    await page.goto(service.url + linkWith(dead));
    await textOf(page, '#dead-link').toContain(words);
    await settled(page);
    await rowCount(page).toBe(2);
  }
});

it('shows an open room in spite of its expired link', async () => {
  const { service } = await startWithRooms('public');
  const page = await open(service, `#key=${expiredKey('den')}`);
  await textOf(page, '#dead-link').toMatch(/has expired.*shown without it/s);
  await rowCount(page).toBe(1);
});

it('goes back to the working key after a mistyped one, but not after an accepted one', async () => {
  const { service } = await startWithRooms();
  const page = await open(service, '?room=den');
  await unlock(page, '');
  await textOf(page, '#key-error').toEqual(expect.stringContaining('Paste a whole link'));
  await unlock(page);
  await press(page, 'Enter a key');
  await unlock(page, 'wrong');
  await textOf(page, '#key-error').toBe('That key was not accepted.');
  await press(page, 'Cancel');
  await settled(page);
  await rowCount(page).toBe(1);

  await press(page, 'Enter a key');
  await unlock(page, (await service.client.createKey('den', { can: 'read' })).key);
  await eventually(() => page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(KEY);
});

it("opens a game in its own room, whichever room's link is held", async () => {
  const { service, key } = await startWithRooms('public');
  const [inLobby, inChat] = await storeGames(service, [{ player: 'Ada' }, BORIS]);
  const den = await service.client.createKey('den', { can: 'read' });
  const page = await open(service, linkWith(key));
  await rowCount(page).toBe(3);
  await page.goto(`${service.url}/#key=${den.key}`);
  await rowCount(page).toBe(1);
  for (const { id, room } of [inLobby, inChat]) {
    await page.goto(`${service.url}/?game=${id}`);
    await textOf(page, '#game').toContain(`in the room “${room}”`);
    await eventually(() => ({ room: 'lobby', ...queryOf(page) })).toEqual({ room, game: id });
  }
});

it('says why it does not play in a room whose link only reads', async () => {
  const { service } = await startWithRooms('public');
  const { key } = await service.client.createKey('den', { can: 'read' });
  const page = await open(service, `#key=${key}`);
  await rowCount(page).toBe(1);
  await page.goto(`${service.url}/?room=lobby`);
  await page.getByLabel('Room').fill('den');
  await press(page, 'Play');
  await textOf(page, '#room-error').toContain('can read that room, but not play');
  expect(queryOf(page)).toEqual({ room: 'lobby' });
});

it('lists a room first once it has been played in', async () => {
  const { service } = await startWithRooms();
  await storeGames(service, [{ room: 'lobby', playedAt: '2020-01-01T00:00:00.000Z' }]);
  const page = await open(service);
  await unlock(page);
  await page.getByLabel('Room').click();
  await textOf(page, '[role=option]:last-child').toMatch(/^lobby\s/);
  await press(page, 'Play');
  await rowCount(page).toBe(2);
  await page.getByLabel('Room').click();
  await textOf(page, '[role=option]:first-child').toMatch(/^lobby\s/);
});

it('shows that it is checking a key, and empties the box only of one that is refused', async () => {
  const { service } = await startWithRooms();
  const page = await open(service, '?room=den');
  const isCheck = ({ headers }) => headers.authorization === 'Bearer wrong';
  const mend = service.meddle(isCheck, DROP);
  await unlock(page, 'wrong');
  await textOf(page, '#key-error').toContain('cannot be reached');
  mend();
  const gate = service.hold(isCheck);
  await press(page, 'Unlock');
  await textOf(page, '#unlock').toContain('Checking the key…');
  gate.release();
  await textOf(page, '#key-error').toBe('That key was not accepted.');
  await focusOf(page).toBe('key');
  await page.keyboard.type(`${KEY}\n`);
  await rowCount(page).toBe(1);
});

it("keeps each room's play link, also when a dead one is opened", async () => {
  const { service } = await startWithRooms();
  const keyTo = async (room) => (await service.client.createKey(room, { can: 'play' })).key;
  const den = await keyTo('den');
  const page = await open(service, `#key=${den}`);
  await rowCount(page).toBe(1);
  await page.goto(`${service.url}/#key=${await keyTo('club')}`);
  await textOf(page, '#play-note').toBe('In the room “club”.');
  await page.goto(`${service.url}/#key=${den.slice(0, -32)}${'0'.repeat(32)}`);
  await textOf(page, '#dead-link').toContain('revoked or altered');
  await textOf(page, '#play-note').toBe('In the room “den”.');
  await rowCount(page).toBe(1);
  await follow(page, 'Open your room “club”');
  await textOf(page, '#play-note').toBe('In the room “club”.');
});

it('keeps a play link as long as its tab, and plays without it once it is revoked', async () => {
  const { service } = await startWithRooms('public');
  const { key } = await service.client.createKey('den', { can: 'play' });
  const page = await open(service, `#key=${key}`);
  await rowCount(page).toBe(1);
  await page.clock.setFixedTime(Date.now() + 8 * DAY);
  await page.reload();
  await textOf(page, '#keys').toContain('You can read and play');

  await service.client.revokeKeys('den');
  await press(page, 'Play');
  await textOf(page, '#dead-link').toContain('has been revoked');
  await textOf(page, '#keys').not.toContain('You can');
  await press(page, 'Play');
  await rowCount(page).toBe(2);
});

it('keeps the API key and a play key in their tab', async () => {
  const { service } = await startWithRooms();
  const { key } = await service.client.createKey('den', { can: 'play' });
  const operator = await open(service, '?room=den');
  await unlock(operator);
  await rowCount(operator).toBe(1);
  await rowCount(await open(service, `#key=${key}`, { beside: operator })).toBe(1);
  await textOf(await open(service, '?room=den', { beside: operator }), 'main').toMatch(
    /^This room is private/,
  );
});

it.each([
  ['until it expires', 30, new Date(Date.now() + 30 * DAY)],
  ['for a week if it never expires', 7, null],
])('keeps a link in the browser %s', async (_, days, expiresAt) => {
  const { service } = await startWithRooms();
  const { key } = await service.client.createKey('den', { can: 'read', expiresAt });
  const first = await open(service, `#key=${key}`);
  await rowCount(first).toBe(1);
  await first.clock.setFixedTime(Date.now() + (days - 1) * DAY);
  const page = await open(service, '', { beside: first });
  await rowCount(page).toBe(1);
  expect(queryOf(page)).toEqual({ room: 'den' });

  await first.clock.setFixedTime(Date.now() + (days + 1) * DAY);
  await page.reload();
  await countOf(page, '#unlock').toBe(1);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('plrk_');
});

it('shows nothing but the request for a key while it is locked', async () => {
  const { service } = await startWithRooms();
  const page = await open(service, '?room=den&player=7&since=2025-01-01&game=g1');
  await countOf(page, '#unlock').toBe(1);
  expect(await page.locator('main').innerText()).toBe(await page.locator('#unlock').innerText());
});

it.each([
  ['the API key', async () => KEY],
  ["a room's key", async ({ client }) => (await client.createKey('den', { can: 'play' })).key],
])('keeps %s when a key for another room is pasted', async (_, working) => {
  const { service, key } = await startWithRooms();
  const page = await open(service, '?room=den');
  await unlock(page, await working(service));
  await press(page, 'Enter a key');
  await unlock(page, key);
  await textOf(page, '#key-error').toBe(`That opens the room “${ROOM}”, and not this one.`);
  await page.reload();
  await press(page, 'Play');
  await rowCount(page).toBe(2);
});

it('stops a slow check of a key at Cancel', async () => {
  const { service } = await startWithRooms('public');
  const page = await open(service, '?room=den');
  await press(page, 'Enter a key');
  const gate = service.hold(({ headers }) => headers.authorization === `Bearer ${KEY}`);
  await page.locator('#key').fill(KEY);
  await press(page, 'Unlock');
  await eventually(() => gate.held).toBe(1);
  await press(page, 'Cancel');
  await eventually(() => gate.abandoned).toBe(1);
  gate.release();
  await press(page, 'Enter a key');
  await textOf(page, '#unlock').not.toContain('Checking');
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(KEY);
});

it('does not load again and again when it may no longer read the game that it last played', async () => {
  const { service, key } = await startWithRooms();
  const page = await open(service);
  await unlock(page);
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Play');
  await rowCount(page).toBe(1);
  await press(page, 'Forget keys and links');
  const refused = page.waitForResponse(
    (answer) => answer.url().includes('/games/g') && answer.status() === 401,
  );
  await page.goto(service.url + linkWith(key));
  await refused;
  await settled(page);
  await follow(page, 'Month');
  await settled(page);
  const loads = service.requests.filter(({ url }) => url.startsWith('/stats?room=telegram'));
  expect(loads).toHaveLength(2);
});

it('uses the later of two keys that are pasted for a room', async () => {
  const { service } = await startWithRooms();
  const keyThat = async (can) => (await service.client.createKey('den', { can })).key;
  const page = await open(service);
  await unlock(page, await keyThat('read'));
  await rowCount(page).toBe(1);
  await press(page, 'Enter a key');
  await unlock(page, await keyThat('play'));
  await press(page, 'Play');
  await rowCount(page).toBe(2);
});

it('stops a download when the keys are forgotten', async () => {
  const { service, key } = await startWithRooms();
  const page = await open(service, linkWith(key));
  await settled(page);
  const gate = service.hold(({ url }) => url.includes('limit=100'));
  await press(page, 'Download CSV');
  await eventually(() => gate.held).toBe(1);
  await press(page, 'Forget keys and links');
  await eventually(() => gate.abandoned).toBe(1);
});
