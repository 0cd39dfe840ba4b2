import { expect, it } from 'vitest';
import { MINUTE, stopClock } from '../support/clock.js';
import { startService } from '../support/service.js';
import { storeGames } from '../support/stored-games.js';
import { awayFor, follow, open, press, queryOf, rowCount, settled, textOf } from './browser.js';
import { DROP, startBehindProxy } from './network.js';

const ELSEWHERE = { timezoneId: 'America/Lima' };

async function inSydney() {
  const service = await startService({ timeZone: 'Australia/Sydney' });
  // Twelve winners on Monday 6 January at 09:00, and one on the Sunday before.
  const monday = [...'ABCDEFGHIJKL'].map((player) => ({
    player,
    playedAt: '2025-01-05T22:00:00.000Z',
  }));
  await storeGames(service, [...monday, { player: 'Sun', playedAt: '2025-01-05T12:00:00.000Z' }]);
  return service;
}

it("words times and reads dates in the service's zone, whatever the browser's", async () => {
  const page = await open(await inSydney(), '', ELSEWHERE);
  await textOf(page, '.games li:first-child time').toMatch(/^Jan 6, 2025, 9:00\sAM GMT\+11$/);
  await page.getByLabel('To (Australia/Sydney)').fill('2025-01-05');
  await press(page, 'Show');
  await rowCount(page).toBe(1);
  expect(queryOf(page).until).toBe('2025-01-06');
  await page.reload();
  await rowCount(page).toBe(1);
  expect(await page.getByLabel('To (Australia/Sydney)').inputValue()).toBe('2025-01-05');
});

it("steps through the zone's weeks, and counts the tied players who are not listed", async () => {
  const page = await open(await inSydney(), '?period=week&date=2025-01-06', ELSEWHERE);
  await textOf(page, '#leaderboard').toMatch(/and 2 more in place 1.*midnight, Australia\/Sydney/s);
  await textOf(page, '#period-name').toMatch(/^Jan 6\s–\s12, 2025$/);
  await follow(page, 'Earlier');
  await textOf(page, '#leaderboard tbody').toMatch(/^1\s+Sun\s+1\s+1\s+100%$/);
  expect(queryOf(page).date).toBe('2024-12-30');
});

it.each([320, 360, 600, 1000])('fits the longest name of a zone at %i px', async (width) => {
  const service = await startService({ timeZone: 'America/North_Dakota/New_Salem' });
  await storeGames(service, [{ player: 'Ada' }, { player: 'Grace Hopper' }]);
  const page = await open(service, '?period=all', { viewport: { width, height: 640 } });
  await textOf(page, '#leaderboard').toContain('America/North_Dakota/New_Salem');
  await settled(page);
  const heightsOf = (selector) =>
    page
      .locator(selector)
      .evaluateAll((parts) => new Set(parts.map((part) => part.offsetHeight)).size);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  expect(await heightsOf('#filters label')).toBe(1);
  const isCut = (labels) => labels.some((label) => label.scrollWidth > label.clientWidth);
  expect(await page.locator('#filters label').evaluateAll(isCut)).toBe(false);
  expect(await heightsOf('.games li')).toBe(1);
});

it("names and steps the week by the board's own zone when the settings fail", async () => {
  const service = await startBehindProxy({ timeZone: 'Australia/Sydney' });
  service.meddle(({ url }) => url === '/settings', DROP);
  const gate = service.hold(({ url }) => url.startsWith('/leaderboard'));
  const page = await open(service, 'icon.svg');
  // Monday morning in Sydney, and still Sunday in UTC.
  await page.clock.setFixedTime('2025-01-05T22:00:00.000Z');
  await page.goto(service.url);
  await textOf(page, '#periods .steps').toBe('This week');
  await textOf(page, '#filters').not.toContain('UTC');
  gate.release();
  await textOf(page, '#zone').toContain('Australia/Sydney');
  await textOf(page, '#period-name').toBe('This week');
  await follow(page, 'Earlier');
  await textOf(page, '#period-name').toBe('Last week');
  expect(queryOf(page).date).toBe('2024-12-30');
});

it('goes on to the new week when it is next loaded', async () => {
  const service = await startBehindProxy();
  const page = await open(service, 'icon.svg');
  // The browser's timers stall if its clock is first set while ours is stopped.
  await page.clock.setFixedTime('2025-01-05T23:58:00.000Z');
  const clock = stopClock('2025-01-05T23:58:00.000Z');
  await service.client.play({ player: 'Ada' });
  await page.goto(service.url);
  await textOf(page, '#leaderboard-card').toMatch(/This week.*Ada/s);

  clock.now += 4 * MINUTE;
  await awayFor(page, () => page.clock.setFixedTime(clock.now));
  await textOf(page, '#leaderboard-card').toMatch(/This week.*No named player/s);
  await follow(page, 'Earlier');
  await textOf(page, '#leaderboard-card').toMatch(/Last week\s+Later.*Ada/s);
});
