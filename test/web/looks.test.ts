import axe from 'axe-core';
import { expect, it } from 'vitest';
import { LONGEST, LOSS, storeGames } from '../support/stored-games.js';
import { countOf, open, PHONE, press, settled, textOf, textsOf, unlock } from './browser.js';
import { DROP, isPlay, startBehindProxy } from './network.js';

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  expect(violations.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)])).toEqual([]);
}

it.each(['light', 'dark'])('passes axe-core in %s, in each state', async (colorScheme) => {
  const service = await startBehindProxy({ access: 'private' });
  const [{ id }] = await storeGames(service, [
    { player: '1', displayName: 'Alex' },
    { player: '2', displayName: 'Alex', totals: LOSS },
    { totals: LONGEST },
  ]);
  const page = await open(service, `?period=all&game=${id}`, { colorScheme });
  await countOf(page, '#unlock').toBe(1);
  await expectAccessible(page);

  await unlock(page);
  await settled(page);
  await page.getByLabel('Player').click();
  await countOf(page, '[role=option]').toBe(2);
  await page.keyboard.press('ArrowDown');
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await press(page, 'Play');
  await page.getByText('Show the seeds').click();
  service.meddle(isPlay, DROP);
  await press(page, 'Play');
  await textOf(page, '#play-status').toContain('cannot be reached');
  await page.getByLabel('Room').fill('a b');
  await press(page, 'Show');
  await settled(page);
  await expectAccessible(page);

  const member = await open(service, '#key=plrk_', { colorScheme, ...PHONE });
  await countOf(member, '#dead-link').toBe(1);
  await expectAccessible(member);
});

it.each(['light', 'dark'])(
  'fits a small phone in %s, with the longest name and game',
  async (colorScheme) => {
    const service = await startBehindProxy();
    const who = { room: 'w'.repeat(64), player: 'W'.repeat(64) };
    const [{ id }] = await storeGames(service, [{ ...who, totals: LONGEST }]);
    const query = new URLSearchParams({ ...who, period: 'all', game: id });
    const viewport = { width: 320, height: 640 };
    const page = await open(service, `?${query}`, { colorScheme, viewport });
    for (const part of ['#game', '#history', '#record', '#leaderboard'])
      await textOf(page, part).toContain('WWW');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(Number(/\d+/.exec(paper)) < 128).toBe(colorScheme === 'dark');
  },
);

it.each([320, 360, 414, 600])('gives the date boxes their whole width at %i px', async (width) => {
  const viewport = { width, height: 640 };
  const page = await open(await startBehindProxy(), '?since=2025-12-28', { viewport });
  for (const box of ['#since', '#until']) {
    const [given, needed] = await page.locator(box).evaluate((input) => {
      const { offsetWidth } = input;
      input.style.width = 'max-content';
      return [offsetWidth, input.offsetWidth];
    });
    expect(given).toBeGreaterThanOrEqual(needed);
  }
});

it('keeps stacked accents inside their row', async () => {
  const service = await startBehindProxy();
  await storeGames(service, [{ player: 'Below' }, { player: `a${'\u030a'.repeat(60)}` }, {}]);
  const page = await open(service);
  await settled(page);
  const neighbours = async () => [
    await page.locator('.games li').first().screenshot(),
    await page.locator('.games li').last().screenshot(),
  ];
  const beside = await neighbours();
  await page
    .locator('.games bdi')
    .nth(1)
    .evaluate((name) => name.replaceChildren('a'));
  expect(await neighbours()).toEqual(beside);
});

it('shows a stand-in for a name with nothing visible', async () => {
  const service = await startBehindProxy();
  await storeGames(service, [{ player: '\u200b' }, { player: '\u3164' }]);
  const page = await open(service, '?period=all');
  const names = ['(no name) (U+3164)', '(no name) (U+200B)'];
  await textsOf(page, '.games .name').toEqual(names);
  await textsOf(page, 'tbody th').toEqual(names);
});

it("keeps a name on one line, and a member's links tall enough, on a phone", async () => {
  const service = await startBehindProxy();
  const crowd = Array.from({ length: 100 }, (_, at) => ({ player: `p${at}` }));
  await storeGames(
    service,
    [...crowd, { player: 'Mohammed', totals: LOSS }].map((game) => ({ ...game, room: 'den' })),
  );
  const { key } = await service.client.createKey('den', { can: 'read' });
  // A window of 360 px loses 15 to its scroll bar.
  const viewport = { width: 345, height: 640 };
  const page = await open(service, `?room=den&period=all&player=Mohammed#key=${key}`, {
    ...PHONE,
    viewport,
  });
  const heightsOf = (selector) =>
    page.locator(selector).evaluateAll((parts) => parts.map((part) => part.offsetHeight));
  await countOf(page, 'tbody bdi').toBe(11);
  expect(new Set(await heightsOf('tbody bdi')).size).toBe(1);
  await page.locator('tbody a').first().tap();
  await countOf(page, '#whose a').toBe(3);
  expect(Math.min(...(await heightsOf('#whose a')))).toBeGreaterThanOrEqual(32);
});
