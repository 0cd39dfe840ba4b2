import { expect, it } from 'vitest';
import { storeGames } from '../support/stored-games.js';
import {
  awayFor,
  countOf,
  eventually,
  focusOf,
  follow,
  isInView,
  open,
  PHONE,
  press,
  rowCount,
  SILENCE,
  settled,
  textOf,
  textsOf,
  topOf,
} from './browser.js';
import { DROP, isList, startBehindProxy } from './network.js';

const BORIS = { room: 'den', player: 'u1', displayName: 'Boris' };
const LATER = { ...BORIS, playedAt: '2025-02-01T00:00:00.000Z' };

async function openAsMember(games) {
  const service = await startBehindProxy({ access: 'private' });
  const stored = await storeGames(service, Array(games).fill(BORIS));
  const { key } = await service.client.createKey('den', { can: 'read' });
  const page = await open(
    service,
    `?room=den&player=u1&period=month&date=2025-01-01#key=${key}`,
    PHONE,
  );
  await textOf(page, '#gist').toContain(`in ${games} games`);
  await settled(page);
  return { service, page, stored };
}

/** Another window takes the focus, and the page stays in sight. */
async function besideFor(page, meanwhile) {
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await meanwhile();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
}

it.each([
  ['another tab', awayFor],
  ['another window', besideFor],
])('has lost a name that was forgotten in %s', async (_, leaveFor) => {
  const { service, page } = await openAsMember(12);
  await leaveFor(page, () => service.client.forget({ room: 'den', player: 'u1' }));
  await textOf(page, '#history').toBe('No games are stored for you in this room.');
  await textOf(page, 'main').not.toContain('Boris');
});

it('brings the heading and the list along when only the period is changed', async () => {
  const { service, page } = await openAsMember(6);
  await storeGames(service, Array(4).fill(LATER));
  await follow(page, 'All time');
  await textOf(page, 'tbody').toMatch(/Boris\s+10\s+10/);
  await textOf(page, '#gist').toContain('in 10 games');
  await rowCount(page).toBe(10);
});

it('keeps the rows in view where they are, and what is half typed', async () => {
  const { service, page, stored } = await openAsMember(70);
  await page.getByText('Filters').tap();
  await page.getByLabel('Player').fill('Cl');
  await press(page, 'Enter a key');
  await page.locator('#key').fill('half');
  await press(page, 'Show more');
  await rowCount(page).toBe(40);
  const last = `#open-${stored[30].id}`;
  await page.locator(last).evaluate((row) => row.scrollIntoView({ block: 'center' }));
  const top = await topOf(page, last);
  // Safari does not scroll along by itself.
  await page.evaluate(() => document.body.style.setProperty('overflow-anchor', 'none'));
  await page.locator(':focus').blur();

  await awayFor(page, () => storeGames(service, Array(4).fill(LATER)));
  await textOf(page, '#gist').toContain('in 74 games');
  await settled(page);
  await eventually(async () => Math.abs((await topOf(page, last)) - top)).toBeLessThan(2);
  for (const [box, text] of [
    ['#player', 'Cl'],
    ['#key', 'half'],
  ])
    expect(await page.locator(box).inputValue()).toBe(text);
});

it('has boxes that say what the address says, after Back', async () => {
  const service = await startBehindProxy();
  await storeGames(service, [{ player: 'Ada' }]);
  const page = await open(service, '?until=2030-01-02');
  await follow(page, 'Month');
  await page.getByLabel('Room').fill('att');
  await page.getByLabel('Player').fill('Cl');
  await page.locator('#until').fill('2024-01-01');
  await page.locator('#since').pressSequentially('12');
  await page.goBack();
  const boxes = () =>
    page
      .locator('#filters input')
      .evaluateAll((all) => all.map(({ value, validity }) => validity.badInput || value));
  await eventually(boxes).toEqual(['', '', '', '2030-01-01']);
  await rowCount(page).toBe(1);
});

it('changes nothing but for one notice when a refresh gets no answer', async () => {
  const { service, page, stored } = await openAsMember(50);
  await page.locator(`#open-${stored[45].id}`).click();
  await countOf(page, '.throws').toBe(1);
  await press(page, 'Show more');
  await focusOf(page).toBe(`open-${stored[29].id}`);
  await settled(page);
  const state = async () => [
    await page.locator('main > :not(.panel-error)').allTextContents(),
    await page.locator('#player').inputValue(),
    await page.evaluate(() => document.activeElement.id),
    await topOf(page, ':focus'),
  ];
  const before = await state();
  const mend = service.meddle(() => true, DROP);
  await awayFor(page);
  await textsOf(page, '.panel-error').toEqual([
    expect.stringMatching(/^The service cannot be reached. This page may be out of date.\s+Try/),
  ]);
  await settled(page);
  expect(await state()).toEqual(before);
  await isInView(page, SILENCE).toBe(true);

  mend();
  await storeGames(service, [LATER]);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await textOf(page, '#gist').toContain('in 51 games');
  await countOf(page, '.panel-error').toBe(0);
  await focusOf(page).toBe(before[2]);
  await eventually(async () => Math.abs((await topOf(page, ':focus')) - before[3])).toBeLessThan(2);
});

it('keeps a half-filled key form when a refresh gets no answer', async () => {
  const service = await startBehindProxy({ access: 'private' });
  const page = await open(service);
  await page.locator('#key').fill('half');
  service.meddle(() => true, DROP);
  await awayFor(page);
  await textOf(page, SILENCE).toContain('cannot be reached');
  await textOf(page, '#unlock h2').toBe('This room is private');
  expect(await page.locator('#key').inputValue()).toBe('half');
  await countOf(page, '#table, #history').toBe(0);
});

it('keeps no rows of a key that is forgotten, even without an answer', async () => {
  const { service, page } = await openAsMember(6);
  service.meddle(() => true, DROP);
  await press(page, 'Forget keys and links');
  await textOf(page, '#history').toMatch(/^The service cannot be reached/);
  await textOf(page, 'main').not.toMatch(/Boris|u1/);
});

it.each([
  ['coming back', (page) => awayFor(page)],
  ['Earlier', (page) => follow(page, 'Earlier')],
  ['Show more', (page) => press(page, 'Show more')],
  ['Download CSV', (page) => press(page, 'Download CSV')],
  [
    'a search',
    (page) =>
      page
        .getByText('Filters')
        .tap()
        .then(() => page.locator('#player').tap()),
  ],
])('says that the link is dead, and no more, when %s is refused', async (_, act) => {
  const { service, page } = await openAsMember(30);
  await service.client.revokeKeys('den');
  await act(page);
  await textOf(page, 'main').toMatch(
    /^This link has been revoked.*gave you this one.\s+Enter a key$/s,
  );
  await isInView(page, '#dead-link').toBe(true);
});

it('locks the page when Download CSV finds that the service has become private', async () => {
  const service = await startBehindProxy();
  await storeGames(service, [{}]);
  const page = await open(service);
  await settled(page);
  service.runtime.settings.access = 'private';
  await press(page, 'Download CSV');
  await textOf(page, 'main').toMatch(/^This room is private/);
});

it('finds by coming back that a private service is now public', async () => {
  const service = await startBehindProxy({ access: 'private' });
  const page = await open(service);
  await page.locator('#key').fill('half');
  const asked = service.requests.length;
  await awayFor(page);
  await eventually(() => service.requests.length).toBeGreaterThan(asked);
  await settled(page, '#unlock');
  expect(await page.locator('#key').inputValue()).toBe('half');
  await page.reload();

  await countOf(page, '#unlock').toBe(1);
  service.runtime.settings.access = 'public';
  await awayFor(page);
  await textOf(page, '#play-note').toBe('In the room “lobby”.');
});

it('shows more for a press that comes while it is refreshing', async () => {
  const { service, page } = await openAsMember(50);
  const gate = service.hold(isList);
  await besideFor(page, () => {});
  await press(page, 'Show more');
  gate.release();
  await rowCount(page).toBe(40);
});

it('tells of a failed play until the next Play, or Dismiss', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  await press(page, 'Play');
  await rowCount(page).toBe(1);
  const mend = service.meddle(({ url }) => url === '/commitments', DROP);
  await press(page, 'Play');
  for (const act of [() => {}, awayFor, () => follow(page, 'Month'), () => page.reload()]) {
    await textOf(page, '#play-status').toContain('No game was played');
    await act(page);
    await settled(page);
    await textOf(page, '#table').toMatch(/No game was played.*Previous game:/s);
  }
  await press(page, 'Dismiss');
  await textOf(page, '#table').not.toMatch(/No game was played|Previous game/);

  await press(page, 'Play');
  await textOf(page, '#play-status').toContain('No game was played');
  mend();
  await press(page, 'Play');
  await rowCount(page).toBe(2);
  await textOf(page, '#play-status').toBe('');
});

it('keeps its rows while their refresh hangs, and shows the other parts meanwhile', async () => {
  const { service, page } = await openAsMember(30);
  const gate = service.hold(isList);
  await awayFor(page, () => storeGames(service, [LATER]));
  await textOf(page, '#record').toMatch(/Games\s+31/);
  expect(await page.locator('.games li').count()).toBe(20);
  gate.stop();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await textOf(page, '.games li:first-child').toContain('Feb 1');
});
