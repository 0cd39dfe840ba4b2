import { expect, it } from 'vitest';
import { startService } from '../support/service.js';
import { LOSS, storeGames } from '../support/stored-games.js';
import {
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
  stepsOf,
  textOf,
  textsOf,
  topOf,
} from './browser.js';
import { DROP, startBehindProxy } from './network.js';

const BORIS = { player: '5550001137', displayName: 'Boris Petrov' };
const ALEX = { player: '11', displayName: 'Alex' };
const OTHER_ALEX = { player: '22', displayName: 'Alex' };

const isSearch = ({ url }) => url.startsWith('/players');

async function startWithPeople() {
  const service = await startBehindProxy();
  await storeGames(service, [BORIS, BORIS, BORIS, ALEX, ALEX, OTHER_ALEX]);
  return service;
}

it('finds a player by the name that is shown, in one Back step', async () => {
  const page = await open(await startWithPeople());
  const steps = await stepsOf(page);
  await page.getByLabel('Player').fill('boris  petrov');
  await page.keyboard.press('Enter');
  await rowCount(page).toBe(3);
  await textOf(page, '#record').toMatch(/^Boris Petrov in this room/);
  expect(await page.getByLabel('Player').inputValue()).toBe('Boris Petrov');
  await press(page, 'Show');
  expect([queryOf(page), await stepsOf(page)]).toEqual([{ player: BORIS.player }, steps + 1]);
});

it('suggests players, and tells two of one name apart', async () => {
  const page = await open(await startWithPeople(), '?period=all');
  await textsOf(page, 'tbody th').toEqual(['Boris Petrov', 'Alex (11)', 'Alex (22)']);
  await page.getByLabel('Player').fill('ale');
  await textsOf(page, '[role=option] .player-id').toEqual(['(22)', '(11)']);
  await countOf(page, '[role=option]').toBe(2);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await rowCount(page).toBe(2);
  await textOf(page, '#record').toMatch(/^Alex \(11\) in this room/);

  await page.getByLabel('Player').fill('Alex');
  await page.keyboard.press('Enter');
  await textOf(page, '#player-error').toBe('Which player do you mean?');
  await page.getByRole('option', { name: 'Alex (22)' }).click();
  await rowCount(page).toBe(1);
});

it('downloads the games of a name that was typed and not yet shown', async () => {
  const service = await startWithPeople();
  const page = await open(service, '?player=11');
  await rowCount(page).toBe(2);
  const gate = service.hold(isSearch);
  await page.getByLabel('Player').fill('Boris Petrov');
  const csv = await downloaded(page, () => press(page, 'Download CSV').then(gate.release));
  expect(csv.trim().split('\r\n').slice(1)).toEqual(Array(3).fill(expect.stringMatching(/Boris/)));
  await textOf(page, '#download-status').toBe('Saved 3 games.');
});

it.each(['#leaderboard', '#history', '#game'])(
  'brings the games of a name in %s into view on a phone',
  async (part) => {
    const service = await startWithPeople();
    const [{ id }] = await service.games({ player: BORIS.player });
    const page = await open(service, `?period=all&game=${id}`, PHONE);
    await settled(page);
    await page.locator(part).getByRole('link', { name: 'Boris Petrov' }).last().tap();
    await rowCount(page).toBe(3);
    await focusOf(page).toBe('history-card');
    await settled(page);
    const top = await topOf(page, '#history-card');
    expect(top >= 0 && top <= PHONE.viewport.height / 2).toBe(true);
  },
);

it("shows this week's board, other periods, and a player's place below the ten", async () => {
  const service = await startService();
  const playedAt = '2025-03-04T12:00:00.000Z';
  await storeGames(service, [
    ...Array.from({ length: 11 }, (_, at) => ({ player: `p${at}`, playedAt })),
    { ...BORIS, totals: LOSS, playedAt },
    { ...ALEX, playedAt: '2025-02-25T12:00:00.000Z' },
  ]);
  const page = await open(service, `?player=${BORIS.player}`);
  await textOf(page, '.tabs [aria-current=true]').toBe('Week');
  await textOf(page, '#leaderboard').toBe('No named player has a game in this period.');
  await follow(page, 'All time');
  await textOf(page, '#place').toBe('All time: place 13 of 13');
  expect(queryOf(page).period).toBe('all');

  await page.clock.setFixedTime('2025-03-12T12:00:00Z');
  await page.goto(`${service.url}/?player=${BORIS.player}&date=2025-03-12`);
  await textOf(page, '#period-name').toBe('This week');
  await follow(page, 'Earlier');
  await textOf(page, '#period-name').toBe('Last week');
  await textOf(page, 'tr[aria-current=true]').toMatch(/^12\s+Boris Petrov\s+0\s+1\s+0%$/);
  await countOf(page, 'tbody th').toBe(11);
  await follow(page, 'Earlier');
  await textsOf(page, 'tbody th').toEqual(['Alex']);
  await textOf(page, '#period-name').toMatch(/^Feb 24\s–\sMar 2, 2025$/);
  await textOf(page, '#leaderboard').toContain('Boris Petrov has no game in this period.');
  expect(queryOf(page)).toEqual({ player: BORIS.player, period: 'week', date: '2025-02-24' });
  await follow(page, 'Later');
  await follow(page, 'Later');
  await eventually(() => queryOf(page)).toEqual({ player: BORIS.player, period: 'week' });
  await focusOf(page).toBe('periods');
});

it('waits for a count that is pending, and says when a board has too many players', async () => {
  const service = await startWithPeople();
  let refusals = 0;
  service.meddle(
    ({ url }) => url.startsWith('/stats') && refusals++ < 4,
    () => ({ status: 503, body: { type: 'about:blank', code: 'stats_pending' } }),
  );
  service.meddle(
    ({ url }) => /^\/(leaderboard|players)/.test(url),
    () => ({ status: 422, body: { type: 'about:blank', code: 'too_many_players' } }),
  );
  const page = await open(service, `?player=${BORIS.player}`);
  await textOf(page, '#leaderboard').toContain('too many players');
  await textOf(page, '#record').toMatch(/^Boris Petrov in this room.*Games\s+3/s);
});

it('saves nothing for a name that could not be looked up, until it can be', async () => {
  const service = await startWithPeople();
  const mend = service.meddle(isSearch, DROP);
  const page = await open(service);
  await page.getByLabel('Player').fill('Boris Petrov');
  await press(page, 'Download CSV');
  await textOf(page, '#player-error').toContain('not looked up. The service cannot be reached.');
  mend();
  await downloaded(page, () => press(page, 'Download CSV'));
  await textOf(page, '#download-status').toBe('Saved 3 games.');
});

it('opens none of the earlier suggestions for keys that are quicker than the search', async () => {
  const service = await startWithPeople();
  const page = await open(service);
  await page.getByLabel('Player').click();
  await countOf(page, '[role=option]').toBe(3);
  const gate = service.hold(isSearch);
  await page.keyboard.type('Boris Petrov');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  gate.release();
  await eventually(() => queryOf(page).player).toBe(BORIS.player);
});

it('says that nobody has a name that its player has changed', async () => {
  const service = await startService();
  await storeGames(service, [
    { player: '7', displayName: 'Maria' },
    { player: '7', displayName: 'Masha', playedAt: '2025-02-01T00:00:00.000Z' },
  ]);
  const page = await open(service, '?date=2025-01-01');
  await page.getByLabel('Player').fill('Maria');
  await page.keyboard.press('Enter');
  await textOf(page, '#player-error').toBe('Nobody in this room has that name now.');
  await textsOf(page, 'tbody th').toEqual(['Maria']);
  await textOf(page, '#leaderboard').not.toContain('has no game');
});

it('says when more players match than are listed', async () => {
  const service = await startService();
  await storeGames(
    service,
    Array.from({ length: 25 }, (_, at) => ({ player: `id${at}`, displayName: 'Alex' })),
  );
  const page = await open(service);
  await page.getByLabel('Player').fill('Alex');
  await press(page, 'Show');
  await countOf(page, '[role=option]').toBe(20);
  await textOf(page, '#filters').toMatch(/Which player do you mean.*Only the first 20/s);
});

it.each(['Show', 'Play'])('leaves the player behind when %s goes to another room', async (act) => {
  const page = await open(await startWithPeople(), `?player=${BORIS.player}`);
  const box = () => eventually(() => page.getByLabel('Player').inputValue());
  await box().toBe('Boris Petrov');
  await page.getByLabel('Room').fill('den');
  await box().toBe('');
  await press(page, act);
  await eventually(() => queryOf(page).room).toBe('den');
  expect(queryOf(page)).not.toHaveProperty('player');
});

it('lays a right-to-left name out from the right in its box', async () => {
  const service = await startService();
  await storeGames(service, [{ player: '7', displayName: 'דנה!' }]);
  const page = await open(service, '?player=7');
  await countOf(page, '#player:dir(rtl)').toBe(1);
});

it('keeps Earlier under the finger when the board empties on a phone', async () => {
  const service = await startService();
  await storeGames(
    service,
    Array.from({ length: 10 }, (_, at) => ({ player: `p${at}` })),
  );
  const page = await open(service, '?period=day&date=2025-01-01', PHONE);
  await countOf(page, 'tbody tr').toBe(10);
  await settled(page);
  await page.locator('#periods').evaluate((links) => links.scrollIntoView());
  const top = await topOf(page, '#earlier');
  await page.locator('#earlier').tap();
  await textOf(page, '#leaderboard').toContain('No named player');
  expect(await topOf(page, '#earlier')).toBe(top);
});

it('makes no Back step of asking for what is shown', async () => {
  const service = await startWithPeople();
  const page = await open(service, `?player=${BORIS.player}`);
  await textOf(page, '#record').toMatch(/^Boris Petrov in this room/);
  const steps = await stepsOf(page);
  await follow(page, 'Week');
  await page.getByLabel('Player').fill('boris petrov');
  await page.keyboard.press('Enter');
  await eventually(() => page.getByLabel('Player').inputValue()).toBe('Boris Petrov');
  expect(await stepsOf(page)).toBe(steps);
});

it('puts a chosen player who is tied below the ten after the count of such players, as chat does', async () => {
  const service = await startService();
  await storeGames(
    service,
    [...'ABCDEFGHIJK'].map((player) => ({ player })),
  );
  const page = await open(service, '?period=all&player=K');
  await countOf(page, 'tbody th').toBe(11);
  await textOf(page, '#leaderboard').not.toContain('more in place');
  await storeGames(service, [{ player: 'L', playedAt: '2025-02-01T00:00:00.000Z' }]);
  await page.reload();
  await textOf(page, 'tbody').toMatch(
    /J\s+1\s+1\s+100%\s+1\s+K\s+1\s+1\s+100%\s+… and 1 more in place 1/,
  );
});

it('opens a player by a first name, and asks when the text could mean another', async () => {
  const service = await startService();
  await storeGames(service, [
    BORIS,
    { player: 'u1', displayName: 'Steve' },
    { player: 'u2', displayName: 'Sam🔥' },
    { player: 'u3', displayName: 'Sam Hill' },
    { player: 'u4', displayName: 'Kit Petrov' },
  ]);
  const page = await open(service);
  for (const [text, options] of [
    ['Sam', 2],
    ['Eve', 1],
    ['Petrov', 2],
  ]) {
    await page.getByLabel('Player').fill(text);
    await page.keyboard.press('Enter');
    await textOf(page, '#player-error').toBe('Which player do you mean?');
    await countOf(page, '[role=option]').toBe(options);
  }
  expect(queryOf(page)).toEqual({});
  for (const [text, player, name] of [
    ['boris', BORIS.player, 'Boris Petrov'],
    ['sam🔥', 'u2', 'Sam🔥'],
  ]) {
    await page.getByLabel('Player').fill(text);
    await page.keyboard.press('Enter');
    await eventually(() => queryOf(page)).toEqual({ player });
    await eventually(() => page.getByLabel('Player').inputValue()).toBe(name);
  }
});
