import { expect, it } from 'vitest';
import { storeGames } from '../support/stored-games.js';
import {
  button,
  clickInRun,
  countOf,
  downloaded,
  eventually,
  focusOf,
  follow,
  isInView,
  open,
  PHONE,
  press,
  queryOf,
  rowCount,
  SILENCE,
  settled,
  stepsOf,
  textOf,
  topOf,
} from './browser.js';
import { DROP, isList, startBehindProxy } from './network.js';

async function startWithGames() {
  const service = await startBehindProxy();
  const stored = await storeGames(service, [
    { player: 'Bob' },
    ...Array(116).fill({ player: 'Ada' }),
  ]);
  return { service, newestFirst: stored.toReversed() };
}

it.each([
  ['a desktop', {}],
  ['a phone', PHONE],
])('returns to the same rows, place and focus on %s', async (_, device) => {
  const { service, newestFirst } = await startWithGames();
  const page = await open(service, '', device);
  for (const rows of [40, 60, 80]) {
    await press(page, 'Show more');
    await focusOf(page).toBe(`open-${newestFirst[rows - 20].id}`);
  }
  const { id } = newestFirst[70];
  for (const [link, elsewhere, meanwhile] of [
    [`open-${id}`, 'game', () => {}],
    [`player-${id}`, 'history-card', () => {}],
    [`open-${id}`, 'game', () => page.reload()],
  ]) {
    await page.locator(`#${link}`).evaluate((row) => row.scrollIntoView({ block: 'center' }));
    const top = await topOf(page, `#${link}`);
    await page.locator(`#${link}`).click();
    await focusOf(page).toBe(elsewhere);
    await meanwhile();
    await settled(page);
    await page.goBack();
    await rowCount(page).toBe(80);
    await focusOf(page).toBe(link);
    await settled(page);
    await eventually(async () => Math.abs((await topOf(page, `#${link}`)) - top)).toBeLessThan(2);
  }
});

it('returns to the same rows and place after a reload', async () => {
  const { service, newestFirst } = await startWithGames();
  const page = await open(service, '', PHONE);
  await press(page, 'Show more');
  const row = `#open-${newestFirst[35].id}`;
  await page.locator(row).evaluate((one) => one.scrollIntoView({ block: 'center' }));
  const top = await topOf(page, row);
  await eventually(() => page.evaluate(() => history.state?.anchor.top)).toBeLessThan(100);
  await page.reload();
  await rowCount(page).toBe(40);
  await eventually(async () => Math.abs((await topOf(page, row)) - top)).toBeLessThan(2);
});

it('shows the other parts while the board is still being counted', async () => {
  const { service } = await startWithGames();
  const gate = service.hold(({ url }) => url.startsWith('/leaderboard'));
  const page = await open(service, '?period=all');
  await textOf(page, '#leaderboard').toBe('Still counting…');
  await textOf(page, '#record').toMatch(/Games\s+117/);
  await press(page, 'Show more');
  await rowCount(page).toBe(40);
  gate.release();
  await textOf(page, '#leaderboard').toContain('Ada');
  await rowCount(page).toBe(40);
});

it('opens a game at once while the list and the counts are slow', async () => {
  const { service, newestFirst } = await startWithGames();
  const page = await open(service);
  await settled(page);
  service.hold(({ url }) => !url.startsWith('/games/'));
  await page.locator(`#open-${newestFirst[0].id}`).click();
  await countOf(page, '.throws').toBe(1);
  await rowCount(page).toBe(20);
});

it.each(['?period=all', '?since=2025-01-01&until=2025-01-03'])(
  'opens %s at the board on a phone, also when the counts come late',
  async (query) => {
    const { service } = await startWithGames();
    const gate = service.hold(({ url }) => /^\/(stats|leaderboard)/.test(url));
    const page = await open(service, query, PHONE);
    await textOf(page, '#record').toBe('Still counting…');
    gate.release();
    await focusOf(page).toBe('leaderboard-card');
    await settled(page);
    expect(await topOf(page, 'tbody')).toBeLessThan(PHONE.viewport.height);
  },
);

it('adds one page for a double click, keeps its rows after a failure, and says when it ends', async () => {
  const { service, newestFirst } = await startWithGames();
  const page = await open(service);
  await settled(page);
  await clickInRun(page, 'Show more', {
    times: 2,
    apartMs: 200,
    afterEach: () => focusOf(page).toBe(`open-${newestFirst[20].id}`),
  });
  expect([queryOf(page), await page.locator('.games li').count()]).toEqual([{}, 40]);

  const mend = service.meddle(isList, DROP);
  await press(page, 'Show more');
  await textOf(page, SILENCE).toContain('cannot be reached');
  await rowCount(page).toBe(40);
  await focusOf(page).toBe('more');
  mend();
  await press(page, 'Try again');
  for (const rows of [60, 80, 100]) {
    await rowCount(page).toBe(rows);
    await press(page, 'Show more');
  }
  await textOf(page, '.more').toBe('That is all: 117 games.');
  await focusOf(page).toBe(`open-${newestFirst[100].id}`);
});

it('saves one file, is busy meanwhile, and drops its message with its list', async () => {
  const { service } = await startWithGames();
  const page = await open(service);
  await settled(page);
  const files = [];
  page.on('download', (file) => files.push(file));
  const gate = service.hold(isList);
  await button(page, 'Download CSV').dblclick();
  await countOf(page, '#download[aria-disabled=true]').toBe(1);
  await page.keyboard.press('Enter');
  await downloaded(page, gate.release);
  await textOf(page, '#download-status').toBe('Saved 117 games.');

  await page.getByLabel('Player').fill('Bob');
  await page.keyboard.press('Enter');
  await rowCount(page).toBe(1);
  await textOf(page, '#download-status').toBe('');
  expect(files).toHaveLength(1);
});

it('aborts a list that is no longer wanted, and saves a CSV that was under way', async () => {
  const { service } = await startWithGames();
  const gate = service.hold((request) => isList(request) && request.url.includes('Ada'));
  const page = await open(service, '?player=Ada');
  await press(page, 'Download CSV');
  await eventually(() => gate.held - gate.abandoned).toBe(3);
  await page.getByLabel('Player').fill('Bob');
  await page.keyboard.press('Enter');
  await rowCount(page).toBe(1);
  await eventually(() => gate.held - gate.abandoned).toBe(1);
  await textOf(page, '#download-status').toBe('Fetching…');
  expect((await downloaded(page, gate.release)).match(/,Ada,/g)).toHaveLength(116);
  await textOf(page, '#download-status').toBe('Saved 116 games.');
});

it.each([
  ['#player', 'Bob', '#chosen'],
  ['#room', 'den', '#history-heading'],
  ['#since', '2025-01-01', '#dates'],
])('brings the result of Show for %s into view on a phone', async (box, text, result) => {
  const page = await open((await startWithGames()).service, '', PHONE);
  await page.locator(box).fill(text);
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press('Enter');
  await isInView(page, result).toBe(true);
});

it('goes back from the jump to a place, and does not leave the site', async () => {
  const page = await open((await startWithGames()).service, '?player=Ada&period=all', PHONE);
  await settled(page);
  const top = await topOf(page, '#place');
  await follow(page, 'All time: place 1 of 2');
  await isInView(page, 'tbody').toBe(true);
  await page.goBack();
  await focusOf(page).toBe('place');
  await eventually(async () => Math.abs((await topOf(page, '#place')) - top)).toBeLessThan(2);
});

it('includes the day in To, and keeps the end in the address exclusive', async () => {
  const service = await startBehindProxy();
  const times = ['13T23:59:59.999', '14T00:00:00.000', '14T23:59:59.999', '15T00:00:00.000'];
  await storeGames(
    service,
    times.map((time) => ({ playedAt: `2025-12-${time}Z` })),
  );
  const page = await open(service, '', { timezoneId: 'Pacific/Auckland' });
  const steps = await stepsOf(page);
  await page.getByLabel('Room').fill('lobby');
  await page.getByLabel('From (UTC)').fill('2025-12-14');
  await page.getByLabel('To (UTC)').fill('2025-12-14');
  await press(page, 'Show');
  await rowCount(page).toBe(2);
  expect(queryOf(page)).toEqual({ room: 'lobby', since: '2025-12-14', until: '2025-12-15' });
  expect(await stepsOf(page)).toBe(steps + 1);
  await page.reload();
  expect(await page.getByLabel('To (UTC)').inputValue()).toBe('2025-12-14');
});

it('puts an error beside its box, in its label, and leaves the table and the list', async () => {
  const service = await startBehindProxy();
  const [{ id }] = await storeGames(service, [{ player: 'Ada' }]);
  const page = await open(service, `?game=${id}&since=2025-01-01`);
  for (const [box, text, action, words] of [
    ['name', 'x'.repeat(65), 'Play', 'Your name can have up to 64'],
    ['room', 'a b', 'Play', 'Room can have'],
    ['room', 'slack:c1', 'Play', 'played in its chat'],
    ['player', 'x'.repeat(65), 'Download CSV', 'Player can have up to 64'],
    ['until', '2024-12-31', 'Show', 'To must not be earlier than From.'],
  ]) {
    await page.locator(`#${box}`).fill(text);
    await press(page, action);
    await textOf(page, `#${box} ~ .field-error`).toContain(words);
    await focusOf(page).toBe(box);
    await textOf(page, '.verdict').toBe('Ada won');
    await rowCount(page).toBe(1);
    await page.locator(`#${box}`).fill('');
    await countOf(page, '.field-error').toBe(0);
  }
  await page.locator('#until').pressSequentially('12');
  await page.locator('#until').blur();
  const ink = (box) =>
    page.locator(box).evaluate((one) => getComputedStyle(one).webkitTextFillColor);
  expect(await ink('#until')).toBe(await ink('#since'));
  await press(page, 'Show');
  await textOf(page, '#until-error').toBe('To must be a whole, real date.');

  const garbled = await open(service, '?room=a+b&since=soon&period=year&date=x');
  await textOf(garbled, '#room-error').toContain('Room can have');
  await textOf(garbled, '#since-error').toBe('From must be a whole, real date.');
  await textOf(garbled, '#history').toBe('Correct the filters to see this.');
});

it.each([
  ['step by step', (page) => page.goBack().then(() => page.goBack())],
  ['in one jump', (page) => page.evaluate(() => history.go(-2))],
])('returns %s to the rows of a list that was shown again since', async (_, goBack) => {
  const { service, newestFirst } = await startWithGames();
  const page = await open(service);
  for (const rows of [40, 60]) {
    await press(page, 'Show more');
    await focusOf(page).toBe(`open-${newestFirst[rows - 20].id}`);
  }
  const link = `player-${newestFirst[50].id}`;
  await page.locator(`#${link}`).click();
  await page.locator('#everyone').click();
  await settled(page);
  await rowCount(page).toBe(20);
  await goBack(page);
  await rowCount(page).toBe(60);
  await focusOf(page).toBe(link);
});

it('has the games played meanwhile after Back, and after Show with the same boxes', async () => {
  const service = await startBehindProxy();
  const [{ id }] = await storeGames(service, [{ player: 'Bob' }, ...Array(9).fill({})]);
  const page = await open(service);
  await page.locator(`#player-${id}`).click();
  await rowCount(page).toBe(1);
  await storeGames(service, Array(25).fill({ playedAt: '2025-02-01T00:00:00.000Z' }));
  await page.goBack();
  await textOf(page, '.more').toBe('That is all: 35 games.');
  await focusOf(page).toBe(`player-${id}`);

  const mend = service.meddle(isList, DROP);
  await press(page, 'Show');
  await textOf(page, SILENCE).toContain('cannot be reached');
  mend();
  await service.client.play();
  await press(page, 'Show');
  await textOf(page, '.more').toBe('That is all: 36 games.');
  await textOf(page, '#record').toMatch(/Games\s+36/);
});

it("recovers each part from a proxy's JSON", async () => {
  const service = await startBehindProxy();
  const [{ id }] = await storeGames(service, [{ player: 'Ada' }]);
  const mend = service.meddle(
    ({ url }) => /^\/(games|stats|leaderboard)/.test(url),
    () => ({ body: { ok: true } }),
  );
  const page = await open(service, `?period=all&game=${id}`);
  const parts = { '#game': 'Ada', '#history': 'Ada', '#record': 'Win rate', '#leaderboard': 'Ada' };
  for (const part of Object.keys(parts)) await textOf(page, part).toContain('Something other than');
  mend();
  await page.getByLabel('Room').fill('attic');
  await button(page.locator('#record'), 'Try again').click();
  expect(await page.getByLabel('Room').inputValue()).toBe('attic');
  for (const [part, words] of Object.entries(parts)) await textOf(page, part).toContain(words);
});

it("takes the previous room's games away while a read hangs", async () => {
  const { service } = await startWithGames();
  const page = await open(service);
  await rowCount(page).toBe(20);
  const gate = service.hold(isList);
  await page.getByLabel('Room').fill('den');
  await press(page, 'Show');
  await textOf(page, '#history').toBe('Loading…');
  gate.release();
  await textOf(page, '#history').toBe('No games in this room yet.');
});

it('drops the error about the order of the dates when From is changed', async () => {
  const page = await open(await startBehindProxy(), '?since=2025-03-01&until=2025-02-01');
  for (const since of ['2025-02-15', '2025-01-01']) {
    await textOf(page, '#until-error').toBe('To must not be earlier than From.');
    await page.getByLabel('From (UTC)').fill(since);
    await countOf(page, '.field-error').toBe(0);
    await press(page, 'Show');
  }
  expect(queryOf(page).since).toBe('2025-01-01');
});
