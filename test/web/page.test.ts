import { expect, it } from 'vitest';
import { KEY, startService } from '../support/service.js';
import { LONGEST, LOSS, storeGames } from '../support/stored-games.js';
import {
  downloaded,
  eventually,
  focusOf,
  open,
  press,
  queryOf,
  rowCount,
  textOf,
} from './browser.js';

const HOSTILE = '<img src=x onerror=alert(1)>';

it('plays by keyboard, and shows the dice, the slots and a mark that it has earned', async () => {
  const service = await startService();
  const page = await open(service, '?room=den');
  await textOf(page, '#history').toBe('No games in this room yet.');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Ada\n');
  await textOf(page, '.proof strong').toBe('✓ Verified fair');

  const [game] = await service.games({ room: 'den', player: 'Ada' });
  const pips = await page
    .locator('.throws .die')
    .evaluateAll((dice) => dice.map((die) => die.querySelectorAll('.pip').length));
  expect(pips).toEqual(game.rolls.flat());
  expect(await page.locator('.slots > *').allInnerTexts()).toEqual(game.score.map(String));
  await textOf(page, '.verdict').toBe(game.text.split(':')[0]);
  await rowCount(page).toBe(1);

  expect(await page.getByText(game.proof.serverSeed).isVisible()).toBe(false);
  await page.getByText('Show the seeds').click();
  expect(await page.getByText(game.proof.serverSeed).isVisible()).toBe(true);

  // Whoever follows the link did not see the hash first.
  await textOf(await open(service, new URL(page.url()).search), '.proof strong').toBe(
    '≈ Consistent',
  );
});

it('exposes a service that swaps the client seed, or changes a stored game', async () => {
  const service = await startService();
  const page = await open(service);
  await page.route('**/games', (route) => {
    const sent = route.request().postDataJSON();
    return route.continue(sent ? { postData: { ...sent, clientSeed: 'theirs' } } : {});
  });
  await press(page, 'Play');
  await textOf(page, '.proof').toMatch(/Verification failed.*client seed is not the one/s);

  const { proof } = await service.client.playVerified();
  const [forged] = await storeGames(service, [{ proof, totals: LONGEST }]);
  await textOf(await open(service, `?game=${forged.id}`), '.proof').toMatch(
    /Verification failed.*rolls/s,
  );
});

it('keeps a name that is markup as text, everywhere', async () => {
  const service = await startService();
  const page = await open(service, `?${new URLSearchParams({ player: HOSTILE, period: 'all' })}`);
  await page.getByLabel('Your name').fill(HOSTILE);
  await press(page, 'Play');
  for (const part of ['#game', '#history', '#record', '#leaderboard'])
    await textOf(page, part).toContain(HOSTILE);
  expect(await page.locator('main img').count()).toBe(0);
  expect((await service.get('/')).headers['content-security-policy']).toMatch(
    /^default-src 'none'; script-src 'self';/,
  );
});

it('filters through the URL, shows more, links to games and downloads all that match', async () => {
  const service = await startService();
  const early = { player: '李', playedAt: '2024-06-01T00:00:00.000Z' };
  const stored = await storeGames(service, [
    early,
    { player: 'Bob' },
    ...Array(105).fill({ player: '李', totals: LOSS }),
  ]);
  const page = await open(service);
  await page.getByLabel('Player').fill('李');
  await page.getByLabel('From').fill('2025-01-01');
  await press(page, 'Show');
  await eventually(() => queryOf(page)).toEqual({ player: '李', since: '2025-01-01' });

  await page.reload();
  await rowCount(page).toBe(20);
  await press(page, 'Show more');
  await focusOf(page).toBe(`open-${stored.at(-21).id}`);
  await page.keyboard.press('Enter');
  await textOf(page, '#game').toMatch(/^李 lost.*threw a 7 before the goal of 6.*no proof/s);
  expect(new URL(page.url()).searchParams.get('game')).toBe(stored.at(-21).id);
  await rowCount(page).toBe(40);

  const csv = await downloaded(page, () => press(page, 'Download CSV'));
  expect(csv).toMatch(/^\ufeffid,/);
  expect(csv.match(/,李,/g)).toHaveLength(105);

  await page.goBack();
  await page.goBack();
  await eventually(() => page.getByLabel('Player').inputValue()).toBe('');

  const timed = await open(service, '?until=2025-01-01T08:00');
  expect(await timed.getByLabel('Before').inputValue()).toBe('2025-01-01T08:00');
});

it("sets a player's record beside what fair dice give", async () => {
  const service = await startService();
  await storeGames(service, [
    ...Array(10).fill({ player: 'Ada' }),
    { player: 'Bob', totals: LOSS },
  ]);
  const page = await open(service, '?period=all');
  await page.locator('#leaderboard').getByRole('link', { name: 'Ada' }).click();
  await textOf(page, '#record').toMatch(
    /Win rate: 100.0%.*over 10 games is 20.0% to 80.0%.*outside/s,
  );
  const bars = page
    .getByRole('img', { name: '7: thrown 100.0%, exact odds 16.7%' })
    .locator('span');
  const [thrown, exact] = await bars.evaluateAll((all) =>
    all.map((bar) => bar.getBoundingClientRect().height),
  );
  expect(thrown / exact).toBeCloseTo(6, 1);
});

it('asks a private service for its key, and keeps it out of every URL', async () => {
  const service = await startService({ access: 'private' });
  await storeGames(service, [{}]);
  const page = await open(service);
  await page.getByLabel('API key').fill('“pasted”');
  await press(page, 'Unlock');
  await textOf(page, '#key-error').toContain('ASCII');
  await page.getByLabel('API key').fill('wrong');
  await press(page, 'Unlock');
  await textOf(page, '#unlock').toContain('not accepted');
  await page.getByLabel('API key').fill(KEY);
  await press(page, 'Unlock');
  await rowCount(page).toBe(1);
  await page.reload();
  await rowCount(page).toBe(1);
  expect(await page.locator('#unlock').isVisible()).toBe(false);
  expect(page.url()).toBe(`${service.url}/`);
});

it('shows loading, then an error that it can recover from', async () => {
  const service = await startService({ faulty: true });
  await storeGames(service, [{}]);
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const { api } = service.handlers;
  service.handlers.api = async (event) => {
    if (event.rawPath === '/games') await held;
    return api(event);
  };
  service.proxy.fault = () => 'reset';
  const page = await open(service);
  await textOf(page, '#history').toBe('Loading…');
  release();
  await textOf(page, '#history').toContain('The store is not answering');
  service.proxy.fault = () => 'none';
  await page.locator('#history').getByRole('button', { name: 'Try again' }).click();
  await rowCount(page).toBe(1);

  await textOf(await open(service, '?game=gone'), '#game').toContain('no game with this id');
});

it('has a script that can be read, with the licences of its libraries', async () => {
  const { text } = await (await startService()).get('/page.js');
  expect(text).toContain('async function verifyGame(game, expected) {\n');
  expect(text).toContain('var view = signal({});');
  expect(text).toContain('render(createElement(Page, null), main);');
  expect(text.match(/Permission is hereby granted/g)).toHaveLength(3);
});
