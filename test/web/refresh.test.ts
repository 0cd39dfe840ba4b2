import fc from 'fast-check';
import { expect, it } from 'vitest';
import { KEY } from '../support/service.js';
import { storeGames } from '../support/stored-games.js';
import {
  awayFor,
  button,
  countOf,
  follow,
  open,
  press,
  rowCount,
  settled,
  textOf,
  textsOf,
  unlock,
} from './browser.js';
import { DROP, isList, isPlay, startBehindProxy } from './network.js';

const room = 'den';
const PEOPLE = ['Ada', 'Boris', 'Cleo', 'Dmitri'].map((displayName, at) => ({
  room,
  player: `u${at}`,
  displayName,
}));

async function startWithGames(count) {
  const service = await startBehindProxy({ access: 'private' });
  const specs = Array.from({ length: count }, (_, at) => PEOPLE[at % PEOPLE.length]);
  return { service, stored: await storeGames(service, specs) };
}

/** Clicks one of the matching parts, if there is any. In one step, since a late answer may remove it. */
const clickOne = (selector) => (page, _, number) =>
  page.locator(selector).evaluateAll((parts, at) => parts[at % parts.length]?.click(), number);

/** Presses a button, if it is there, while some answers are dropped. */
const failing = (name, matches, message) => async (page, service) => {
  if ((await button(page, name).count()) === 0) return;
  const mend = service.meddle(matches, DROP);
  await press(page, name);
  await textOf(page, 'main').toMatch(message);
  mend();
};

const TO_A_VIEW = {
  game: clickOne('.games .open'),
  name: clickOne('a.name'),
  everyone: clickOne('#everyone'),
  period: clickOne('#periods a'),
};

const STEPS = {
  ...TO_A_VIEW,
  more: clickOne('#more'),
  'lost play': failing('Play', isPlay, /cannot be reached\. The game/),
  'lost download': failing('Download CSV', isList, /Nothing was saved/),
  prompt: (page) => press(page, 'Enter a key'),
  play: (_, { client }, number) => client.play(PEOPLE[number % 4]),
  rename: (_, { client }, number) => client.play({ ...PEOPLE[number % 4], displayName: 'Kit' }),
  forget: (_, { client }, number) => client.forget({ room, player: `u${number % 4}` }),
};

async function pressShow(page) {
  await page.locator('#show').evaluate((show) => show.closest('details')?.setAttribute('open', ''));
  await press(page, 'Show');
}

/** These keep the form for a key open, which a fresh load would not have. */
const keepingForm = (refresh) => async (page) => {
  await refresh(page);
  if (await button(page, 'Cancel').count()) await press(page, 'Cancel');
};

const REFRESHES = {
  'coming back': keepingForm(awayFor),
  back: keepingForm((page) => page.goBack()),
  forward: keepingForm((page) => page.goForward()),
  show: pressShow,
  link: (page, key) => page.goto(`${page.url()}#key=${key}`),
  async key(page, key) {
    await press(page, 'Enter a key');
    await unlock(page, key);
  },
};

/** The text is taken whether it is folded away or not. The news of a download outlasts a refresh. */
const contentOf = (page) =>
  page.evaluate(() => [
    document.querySelector('main').textContent.replace(/Nothing was saved[^.]*\.[^.]*\./, ''),
    ...Array.from(document.querySelectorAll('input'), ({ value }) => value),
  ]);

/** A new tab at the same address, with the same keys and games of its own, paged as far. */
async function freshLoadOf(page, service) {
  const kept = await page.evaluate(() => [{ ...sessionStorage }, { ...localStorage }]);
  const fresh = await open(service, 'icon.svg');
  await fresh.evaluate(([tab, browser]) => {
    Object.assign(sessionStorage, tab);
    Object.assign(localStorage, browser);
  }, kept);
  await fresh.goto(page.url());
  await settled(fresh);
  const rows = (tab) => tab.locator('.games li').count();
  for (let had = await rows(fresh); had < (await rows(page)); had = await rows(fresh)) {
    await press(fresh, 'Show more');
    await rowCount(fresh).toBeGreaterThan(had);
  }
  return fresh;
}

const anyStep = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.integer({ min: 0, max: 999 }));
const anyRound = fc.array(anyStep, { minLength: 7, maxLength: 7 });

it.each([
  [1, 'play'],
  [2, 'play'],
  [3, 'play'],
  [4, 'read'],
  [5, 'read'],
])('shows what a fresh load would after each refresh: seed %i, a %s key', async (seed, can) => {
  const { service } = await startWithGames(70);
  const { key } = await service.client.createKey(room, { can });
  const page = await open(service, `?room=${room}&period=all#key=${key}`);
  const rounds = fc.sample(anyRound, { seed, numRuns: 6, unbiased: true });
  for (const [at, steps] of rounds.entries()) {
    const [how, refresh] = Object.entries(REFRESHES)[(seed + at) % 6];
    // Back needs an entry to go to. Forward needs one too, which any later step to a view would drop.
    await follow(page, at % 2 ? 'Month' : 'Day');
    await follow(page, 'All time');
    if (how === 'forward') await page.goBack();
    for (const [name, number] of steps.filter(
      ([name]) => how !== 'forward' || !(name in TO_A_VIEW),
    )) {
      await settled(page);
      await STEPS[name](page, service, number);
    }
    await refresh(page, key);
    await settled(page);
    const fresh = await freshLoadOf(page, service);
    const both = () => Promise.all([page, fresh].map(contentOf));
    await expect
      .poll(
        () => both().then(([ours, theirs]) => (`${ours}` === `${theirs}` ? [] : [ours, theirs])),
        {
          timeout: 30_000,
          message: `${steps.join('; ')}; then ${how}`,
        },
      )
      .toEqual([]);
    await fresh.close();
  }
});

it('takes a forgotten name off the table and off every row, and no longer says "That is all"', async () => {
  const { service, stored } = await startWithGames(40);
  const page = await open(service, `?room=${room}`);
  await unlock(page);
  await press(page, 'Show more');
  await page.locator(`#open-${stored[0].id}`).click();
  await textOf(page, '.verdict').toBe('Ada won');
  await service.client.forget({ room, player: 'u0' });
  await storeGames(service, Array(15).fill({ room, playedAt: '2025-02-01T00:00:00.000Z' }));
  await press(page, 'Show');
  await textOf(page, 'main').not.toContain('Ada');
  await textOf(page, '#record').toMatch(/Games\s+45/);
  await textOf(page, '.more').toBe('Show more');
  await rowCount(page).toBe(40);
});

it('learns of a revoked link when it is opened again', async () => {
  const { service } = await startWithGames(4);
  const { url } = (await service.client.chat({ room, player: 'u0', text: 'link' })).data;
  const link = url.slice(url.indexOf('?'));
  const page = await open(service, link);
  await rowCount(page).toBe(1);
  await service.client.revokeKeys(room);
  await page.goto(`${service.url}/${link}`);
  await textOf(page, 'main').toMatch(/^This link has been revoked/);
  await rowCount(page).toBe(0);
});

it('asks for another key when Play is refused, and then offers that play again', async () => {
  const { service } = await startWithGames(0);
  const page = await open(service);
  await unlock(page);
  await settled(page);
  const mend = service.meddle(
    ({ url }) => url === '/commitments',
    () => ({ status: 401, body: { type: 'about:blank', code: 'unauthorized' } }),
  );
  await press(page, 'Play');
  await textOf(page, '#unlock').toMatch(/^This room is private.*not accepted/s);
  mend();
  await unlock(page, KEY);
  await textOf(page, '#play-status').toContain('The service asked for a key. No game was played.');
  await press(page, 'Try again');
  await rowCount(page).toBe(1);
});

it('lists a new room, and says when the list is cut short', async () => {
  const { service } = await startWithGames(1);
  const page = await open(service);
  await unlock(page);
  await page.getByLabel('Room').click();
  await countOf(page, '[role=option]').toBe(1);
  await storeGames(
    service,
    Array.from({ length: 200 }, (_, at) => ({ room: `r${at}` })),
  );
  await press(page, 'Show');
  await page.getByLabel('Room').click();
  await countOf(page, '[role=option]').toBe(200);
  await textsOf(page, '.popup .note').toEqual([expect.stringContaining('Only the first 200')]);
  await page.getByLabel('Room').fill('r19');
  await countOf(page, '[role=option]').toBe(11);
  await countOf(page, '.popup .note').toBe(0);
});
