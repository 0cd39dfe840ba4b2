import { expect, it } from 'vitest';
import { startService } from '../support/service.js';
import { storeGames } from '../support/stored-games.js';
import {
  awayFor,
  countOf,
  eventually,
  follow,
  isInView,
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

const EVENT = /Dec 19\s–\s22, 2025/;

async function startWithEvent(access) {
  const service = await startService({ access, timeZone: 'Australia/Sydney' });
  await storeGames(service, [
    { player: 'Early', playedAt: '2025-12-18T12:59:59.999Z' },
    { player: 'Ada', playedAt: '2025-12-18T13:00:00.000Z' },
    { player: 'Bob', playedAt: '2025-12-22T12:59:59.999Z' },
    { player: 'Ada', playedAt: '2025-12-22T13:00:00.000Z' },
  ]);
  return service;
}

it('ranks the days of From and To, and offers no period until they are cleared', async () => {
  const page = await open(await startWithEvent(), '?period=all');
  await page.locator('#since').fill('2025-12-19');
  await page.locator('#until').fill('2025-12-22');
  await press(page, 'Show');
  await textsOf(page, 'tbody tr').toEqual([
    expect.stringMatching(/Ada\s+1/),
    expect.stringMatching(/Bob\s+1/),
  ]);
  await textOf(page, '#period-name').toMatch(EVENT);
  await countOf(page, '.tabs').toBe(0);
  await follow(page, 'Clear the dates to choose a period');
  await textOf(page, '.tabs [aria-current=true]').toBe('All time');
  await rowCount(page).toBe(4);
  expect(queryOf(page)).toEqual({ period: 'all' });
});

it.each([
  ['', '#period-name', EVENT],
  ['&player=Ada', '#dates', /Dec 19\s–\s22, 2025.*record is still for all time/s],
  ['&player=Ada', '#place', /2025: place 1 of 2/],
])('opens a shared address%s on a phone with %s in view', async (more, part, words) => {
  const page = await open(
    await startWithEvent(),
    `?since=2025-12-19&until=2025-12-23${more}`,
    PHONE,
  );
  await textOf(page, part).toMatch(words);
  await settled(page);
  await eventually(() => topOf(page, part)).toSatisfy((top) => top >= 0 && top < 560);
});

it.each([
  ['since=2025-12-19', /^Games from Dec 19, 2025\s/, 0],
  ['until=2025-12-23', /^Games to Dec 22, 2025\s/, 0],
  ['since=2020-01-01&until=2026-01-01', /^Games from Jan 1, 2020 to Dec 31, 2025\s/, 1],
  ['since=2025-12-19&until=2025-12-22T09:00', /before 2025-12-22T09:00/, 1],
])("keeps the period's board for %s, and says so", async (query, words, notes) => {
  const page = await open(await startWithEvent(), `?period=all&${query}`);
  await textOf(page, '#dates').toMatch(words);
  await countOf(page, 'tbody tr').toBe(3);
  expect(await page.getByText('1 to 366 whole days').count()).toBe(notes);
});

it("keeps an event's dates when a member unlocks it with their own link", async () => {
  const service = await startWithEvent('private');
  const { url } = (await service.client.chat({ player: 'Bob', text: 'link' })).data;
  const page = await open(service, '?since=2025-12-19&until=2025-12-23');
  await unlock(page, url);
  await textOf(page, '#period-name').toMatch(EVENT);
  await textOf(page, 'tr.own').toMatch(/^1\s+Bob/);
  expect(queryOf(page)).toEqual({ since: '2025-12-19', until: '2025-12-23' });
  await follow(page, 'My games');
  await textOf(page, '#place').toMatch(/22, 2025: place 1 of 2/);
});

it("unlocks an event's tab with a link that is opened in another, until it is forgotten", async () => {
  const service = await startWithEvent('private');
  const { url } = (await service.client.chat({ player: 'Bob', text: 'link' })).data;
  const event = await open(service, '?since=2025-12-19&until=2025-12-23', PHONE);
  await countOf(event, '#unlock').toBe(1);
  let own;
  await awayFor(event, async () => {
    own = await open(service, url.slice(service.url.length + 1), { beside: event });
    await textOf(own, '#chosen').toBe('Bob');
  });
  await textOf(event, '#period-name').toMatch(EVENT);
  await eventually(() => topOf(event, 'tr.own')).toSatisfy((top) => top >= 0 && top < 600);

  await awayFor(event, () => press(own, 'Forget keys and links'));
  await textOf(event, 'main').toMatch(/^This room is private/);
});

it('asks at the box for a year that was typed with two digits', async () => {
  const page = await open(await startWithEvent());
  await page.locator('#since').pressSequentially('110126');
  await page.locator('#until').pressSequentially('120126');
  await press(page, 'Show');
  await textsOf(page, '.field-error').toEqual(
    ['From', 'To'].map((label) => `${label} needs all four digits of its year.`),
  );
  expect(queryOf(page)).toEqual({});
});

it.each([
  ['a tablet', { width: 820, height: 1180 }],
  ['a laptop', { width: 1280, height: 720 }],
])("opens an event's link at its standings on %s", async (_, viewport) => {
  const service = await startWithEvent('private');
  await storeGames(service, Array(30).fill({ playedAt: '2025-12-20T00:00:00.000Z' }));
  const { key } = await service.client.createKey('lobby', { can: 'read' });
  const page = await open(service, `?since=2025-12-19&until=2025-12-23#key=${key}`, { viewport });
  await settled(page);
  await isInView(page, 'tbody').toBe(true);
});

it.each([
  ['fa-IR', 'اکتبر ۲۰۲۵'],
  ['th-TH', '2025'],
])("heads October's board with October in %s", async (locale, month) => {
  const page = await open(await startWithEvent(), '?period=month&date=2025-10-01', { locale });
  await textOf(page, '#period-name').toContain(month);
});

it('lays every date out from the right in Hebrew', async () => {
  const query = '?player=Ada&since=2025-12-19&until=2025-12-23';
  const page = await open(await startWithEvent(), query, { locale: 'he-IL' });
  await settled(page);
  const isDayRightOfYear = (part) => {
    const text = part.firstChild;
    const leftOf = (figures) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(figures));
      range.setEnd(text, text.data.indexOf(figures) + 1);
      return range.getBoundingClientRect().left;
    };
    return leftOf('19') > leftOf('בדצמ') && leftOf('בדצמ') > leftOf('2025');
  };
  for (const part of ['.games time', '#dates strong', '#place', '#period-name'])
    expect([part, await page.locator(part).evaluate(isDayRightOfYear)]).toEqual([part, true]);
});
