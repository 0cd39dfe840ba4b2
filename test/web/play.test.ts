import { expect, it } from 'vitest';
import { KEY } from '../support/service.js';
import { LOSS, storeGames } from '../support/stored-games.js';
import {
  awayFor,
  clickInRun,
  countOf,
  eventually,
  focusOf,
  follow,
  isInView,
  open,
  overPlainHttp,
  PHONE,
  press,
  queryOf,
  rowCount,
  SILENCE,
  settled,
  stepsOf,
  textOf,
  unlock,
} from './browser.js';
import { DROP, isPlay, SIGN_IN_PAGE, startBehindProxy } from './network.js';

const gameIn = (page) => eventually(() => queryOf(page).game);
const commitmentsOf = ({ requests }) => requests.filter(({ url }) => url === '/commitments');

/** Plays a game that is stored, and whose answer the page does not get. */
async function interrupt(service, page, fate = DROP) {
  const mend = service.meddle(isPlay, fate);
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Play');
  await textOf(page, '#play-status').toContain('may be stored');
  await textOf(page, '#play-note').not.toBe('Throwing…');
  mend();
}

async function expectOneGame(service, page, room = 'lobby') {
  await gameIn(page).toBeDefined();
  expect(await service.games({ room })).toMatchObject([{ id: queryOf(page).game }]);
  await textOf(page, '#play-status').toBe('');
}

it.each([
  ['nothing else', () => {}],
  ['a reload', (page) => page.reload()],
  ["a change of the name's case", (page) => page.getByLabel('Your name').fill(' ADA')],
  ['typing the room that was implied', (page) => page.getByLabel('Room').fill('Lobby')],
  ['a new key', (page) => press(page, 'Enter a key').then(() => unlock(page))],
])('finishes an interrupted game, after %s', async (_, meanwhile) => {
  const service = await startBehindProxy();
  const page = await open(service);
  await interrupt(service, page);
  await meanwhile(page);
  await textOf(page, '#play-status').toContain('The game of Ada in the room “lobby” may be stored');
  await press(page, 'Play');
  await expectOneGame(service, page);
  await textOf(page, '.proof strong').toBe('✓ Verified fair');
});

it.each([
  ['no answer', DROP, 'cannot be reached'],
  ["a proxy's page", SIGN_IN_PAGE, 'Something other than the service answered'],
  ["a proxy's refusal", () => ({ ...SIGN_IN_PAGE(), status: 403 }), 'Something other than'],
  ["a proxy's JSON", () => ({ body: { ok: true } }), 'Something other than'],
  ["a gateway's error", () => ({ status: 502, body: 'Bad Gateway' }), 'not working'],
])('says what happened after %s, and tries again safely', async (_, fate, words) => {
  const service = await startBehindProxy();
  const page = await open(service);
  await page.getByLabel('Room').fill('friday');
  await interrupt(service, page, fate);
  await textOf(page, '#play-status').toContain(words);
  await press(page, 'Try again');
  await expectOneGame(service, page, 'friday');
  await focusOf(page).toBe('table');
  expect(queryOf(page).room).toBe('friday');
});

it('finishes an interrupted game after a reload, in a room that was only typed', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  await page.getByLabel('Room').fill('friday');
  await interrupt(service, page);
  await page.reload();
  await press(page, 'Play');
  await expectOneGame(service, page, 'friday');
});

it('finishes an interrupted game over plain HTTP, where it cannot check dice', async () => {
  const service = await startBehindProxy();
  const page = await open(overPlainHttp(service));
  await interrupt(service, page);
  await press(page, 'Play');
  await expectOneGame(service, page);
  await textOf(page, '.proof strong').toBe('Not checked');

  await press(page, 'Copy link');
  await focusOf(page).toBe('game-link');
  expect(await page.locator('#game-link').inputValue()).toBe(
    `${overPlainHttp(service).url}/?room=lobby&game=${queryOf(page).game}`,
  );
});

it('finishes a game whose key was refused on the way, and one that a reload cut off', async () => {
  const service = await startBehindProxy({ access: 'private' });
  const page = await open(service);
  await unlock(page);
  await interrupt(service, page);
  const mend = service.meddle(isPlay, () => ({
    status: 401,
    body: { type: 'about:blank', code: 'unauthorized' },
  }));
  await press(page, 'Play');
  await textOf(page, '#unlock').toContain('not accepted');
  mend();
  await unlock(page, KEY);

  const gate = service.hold(isPlay);
  await press(page, 'Play');
  await eventually(() => gate.held).toBeGreaterThan(0);
  await page.reload();
  gate.release();
  await press(page, 'Try again');
  await expectOneGame(service, page);
});

it("keeps one player's interrupted game while another plays", async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  await interrupt(service, page);
  await page.getByLabel('Your name').fill('Bob');
  await press(page, 'Play');
  await textOf(page, '#game-player').toBe('Bob');
  await textOf(page, '#play-status .aside').toContain('The game of Ada');
  await countOf(page, '.other-game').toBe(0);
  await press(page, 'Try again');
  await textOf(page, '#game-player').toBe('Ada');
  expect(await service.games()).toHaveLength(2);
});

it('dismisses the notice of an interrupted game, and still finishes that game', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  await interrupt(service, page);
  await press(page, 'Dismiss');
  await textOf(page, '#play-status').toBe('');
  await page.reload();
  await textOf(page, '#play-status').toBe('');
  await press(page, 'Play');
  await expectOneGame(service, page);
});

it('keeps a name in its box until its player is forgotten', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Play');
  await rowCount(page).toBe(1);
  const name = () => eventually(() => page.getByLabel('Your name').inputValue());
  await page.goto(`${service.url}/?room=den`);
  await settled(page);
  await name().toBe('Ada');
  await awayFor(page, () => service.client.forget({ player: 'Ada' }));
  await name().toBe('');
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Ada');
});

it('says when no game was sent, and when a promise is no longer known', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  const mend = service.meddle(({ url }) => url === '/commitments', DROP);
  await press(page, 'Play');
  await textOf(page, '#play-status').toContain('cannot be reached. No game was played.');
  mend();

  await page.route(
    '**/games',
    (route) => route.continue({ postData: { ...route.request().postDataJSON(), commitment: 'c' } }),
    { times: 1 },
  );
  await press(page, 'Try again');
  await textOf(page, '#play-status').toMatch(/no longer knows the hash[^"]*$/);
  await press(page, 'Play');
  await expectOneGame(service, page);
});

it('offers to try again while a play hangs, and leaves the table as it is', async () => {
  const service = await startBehindProxy();
  const [earlier] = await storeGames(service, [{ room: 'den', player: 'Bob' }]);
  const page = await open(service, `?room=den&game=${earlier.id}`);
  const gate = service.hold(isPlay);
  await press(page, 'Play');
  await textOf(page, '#play-status').toMatch(/no answer yet.*may be stored/);
  await follow(page, 'Month');
  await textOf(page, '.verdict').toBe('Bob won');
  await textOf(page, '#play-status').toContain('no answer yet');
  gate.stop();
  await press(page, 'Try again');
  await textOf(page, '.proof strong').toBe('✓ Verified fair');
  await eventually(() => gate.abandoned).toBe(gate.held);
  expect(await service.games({ room: 'den' })).toHaveLength(2);
});

it('plays once for a double click or a held Enter, however quick the answer', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  await clickInRun(page, 'Play', {
    times: 2,
    apartMs: 200,
    afterEach: () => rowCount(page).toBe(1),
  });
  await page.getByLabel('Your name').focus();
  for (let repeat = 0; repeat < 10; repeat++) {
    await page.keyboard.down('Enter');
    await rowCount(page).toBe(2);
  }
  await page.keyboard.up('Enter');
  await textOf(page, '#play-note').toBe('In the room “lobby”.');
  expect(commitmentsOf(service)).toHaveLength(2);
});

it('plays six games for six steady clicks', async () => {
  const page = await open(await startBehindProxy());
  await clickInRun(page, 'Play', {
    times: 6,
    apartMs: 400,
    afterEach: (games) => rowCount(page).toBe(games),
  });
});

it('dims the game on the table after a failed play, and claims nothing of a play that runs', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  const strength = () =>
    eventually(() =>
      page.locator('.verdict').evaluate((words) => Number(getComputedStyle(words).opacity)),
    );
  await press(page, 'Play');
  await rowCount(page).toBe(1);
  await strength().toBe(1);
  await interrupt(service, page);
  await strength().toBeLessThan(1);
  await textOf(page, '#game').toMatch(/^Previous game:/);
  await press(page, 'Try again');
  await rowCount(page).toBe(2);
  await strength().toBe(1);

  const gate = service.hold(({ url }) => url === '/commitments');
  await press(page, 'Play');
  await textOf(page, '#play-status').toMatch(/^There is no answer yet\.\s+Try again$/);
  gate.release();
  await rowCount(page).toBe(3);
});

it('lists the new game when the list is tried again after a play', async () => {
  const service = await startBehindProxy();
  await storeGames(service, Array(26).fill({}));
  const page = await open(service);
  await rowCount(page).toBe(20);
  const mend = service.meddle(({ method }) => method === 'GET', DROP);
  await press(page, 'Play');
  await textOf(page, SILENCE).toContain('cannot be reached');
  await textOf(page, '.proof strong').toBe('✓ Verified fair');
  mend();
  await press(page, 'Try again');
  await countOf(page, `#open-${queryOf(page).game}`).toBe(1);
  await press(page, 'Show more');
  await textOf(page, '.more').toBe('That is all: 27 games.');
});

it('leaves the table to a row or a room that was chosen during a slow play', async () => {
  const service = await startBehindProxy();
  const [row] = await storeGames(service, [{ player: 'Bob', totals: LOSS }]);
  const page = await open(service);
  let gate = service.hold(isPlay);
  await press(page, 'Play');
  await page.locator(`#open-${row.id}`).click();
  gate.release();
  await textOf(page, '#play-status').toContain('Your game has been played');
  await textOf(page, '.verdict').toBe('Bob lost');
  expect(queryOf(page)).toEqual({ game: row.id });

  gate = service.hold(isPlay);
  await press(page, 'Play');
  await page.getByLabel('Room').fill('den');
  await press(page, 'Show');
  gate.release();
  await textOf(page, '#play-status').toContain('Your game has been played');
  await textOf(page, '.verdict').toBe('Ready to throw');
  expect(queryOf(page)).toEqual({ room: 'den' });

  await follow(page, 'Show it');
  await textOf(page, '.proof strong').toBe('✓ Verified fair');
  expect(queryOf(page)).toEqual({ room: 'lobby', game: (await service.games())[0].id });
});

it('keeps a failed game failed, and shows the hash that was promised', async () => {
  const service = await startBehindProxy();
  const other = await service.post('/commitments', {});
  let promised;
  service.meddle(
    ({ url }) => url === '/commitments',
    (answer) => {
      const commitment = JSON.parse(answer.body);
      promised = commitment.hash;
      return { body: { ...commitment, id: other.body.id } };
    },
  );
  const page = await open(service);
  await press(page, 'Play');
  for (const act of [
    () => page.locator('#game-time').click(),
    () => page.goBack().then(() => page.locator('.games .open').click()),
    () => page.reload(),
  ]) {
    await countOf(page, '.proof').toBe(1);
    await act();
    await textOf(page, '.proof strong').toBe('✗ Verification failed');
    await textOf(page, '.proof').toContain(`Promised hash\n${promised}`);
  }
});

it('exposes a service that answers a play with the game before', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  await press(page, 'Play');
  await textOf(page, '.proof strong').toBe('✓ Verified fair');
  const [earlier] = await service.games();
  service.meddle(isPlay, () => ({ status: 201, body: earlier }));
  await press(page, 'Play');
  await textOf(page, '.proof').toMatch(/Verification failed.*not the one that was promised/s);
});

it("shows someone else's game as theirs, in its room, and returns to it after a play", async () => {
  const service = await startBehindProxy();
  const [theirs] = await storeGames(service, [{ room: 'den', player: '7', displayName: 'Bob' }]);
  const page = await open(service, `?game=${theirs.id}`);
  await textOf(page, '.verdict').toBe('Bob won');
  await textOf(page, '#play-note').toBe('In the room “den”.');
  await rowCount(page).toBe(1);

  const steps = await stepsOf(page);
  await page.getByLabel('Room').fill('friday');
  await press(page, 'Play');
  await textOf(page, '#game').toContain('in the room “friday”');
  expect(await stepsOf(page)).toBe(steps + 1);
  await page.goBack();
  await textOf(page, '#game').toMatch(/^Bob won.*in the room “den”/s);
});

it('keeps the pages of the list when a game is played', async () => {
  const service = await startBehindProxy();
  await storeGames(service, Array(45).fill({}));
  const page = await open(service);
  await press(page, 'Show more');
  await rowCount(page).toBe(40);
  await press(page, 'Play');
  await textOf(page, '.games li:first-child').not.toContain('2025');
  await rowCount(page).toBe(40);
  await press(page, 'Show more');
  await textOf(page, '.more').toBe('That is all: 46 games.');
});

it('plays in a browser that blocks site data', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new Error('Blocked');
      },
    }),
  );
  await page.reload();
  await interrupt(service, page);
  await press(page, 'Play');
  await expectOneGame(service, page);
});

/** Has the service promise one hash and play with another. */
function breakPromises(service) {
  service.meddle(
    ({ url }) => url === '/commitments',
    (answer) => ({ body: { ...JSON.parse(answer.body), hash: '0'.repeat(64) } }),
  );
}

const swapClientSeed = (page) =>
  page.route('**/games', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), clientSeed: 'theirs' } }),
  );

it.each([
  ['✓ Verified fair', () => {}],
  ['✗ Verification failed', swapClientSeed],
])('says "%s" of a game whose answer was lost, when its row is opened', async (mark, prepare) => {
  const service = await startBehindProxy();
  const page = await open(service);
  await prepare(page);
  await interrupt(service, page);
  service.meddle(isPlay, () => ({
    status: 422,
    body: { type: 'about:blank', code: 'commitment_unknown' },
  }));
  await press(page, 'Play');
  await textOf(page, '#play-status').toContain('no longer knows');
  await page.reload();
  await page.locator('.games .open').click();
  await textOf(page, '.proof strong').toBe(mark);
});

it('no longer calls a game interrupted once it is on the table, and then plays a new one', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  await interrupt(service, page);
  await page.reload();
  await page.locator('.games .open').click();
  await expectOneGame(service, page);
  await press(page, 'Play');
  await rowCount(page).toBe(2);
});

it('does not offer to play again when a game is on the table before its play fails', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  const gate = service.hold(isPlay);
  await press(page, 'Play');
  await eventually(() => gate.held).toBe(1);
  await awayFor(page);
  await page.locator('.games .open').click();
  await countOf(page, '.proof').toBe(1);
  service.meddle(isPlay, DROP);
  gate.release(DROP);
  await textOf(page, '#play-note').not.toBe('Throwing…');
  await expectOneGame(service, page);
});

it('tries again under the corrected name when no game was played', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  const mend = service.meddle(({ url }) => url === '/commitments', DROP);
  await page.getByLabel('Your name').fill('Adda');
  await press(page, 'Play');
  await textOf(page, '#play-status').toContain('No game was played.');
  mend();
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Try again');
  await textOf(page, '#game-player').toBe('Ada');
});

it('warns of a failed game that comes after the reader has left its room', async () => {
  const service = await startBehindProxy();
  breakPromises(service);
  const page = await open(service);
  const gate = service.hold(isPlay);
  await press(page, 'Play');
  await page.getByLabel('Room').fill('den');
  await press(page, 'Show');
  gate.release();
  await textOf(page, '#play-status').toContain('Verification failed');
  await follow(page, 'Month');
  await settled(page);
  await follow(page, 'Show it');
  await textOf(page, '.proof strong').toBe('✗ Verification failed');
  await textOf(page, '#play-status').toBe('');
});

it('names forgetting as a reason why an interrupted game cannot be finished', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  await interrupt(service, page);
  await service.client.forget({ player: 'Ada' });
  await press(page, 'Play');
  await textOf(page, '#play-status').toContain('normal only if the player was forgotten');
});

it('takes no game for its own that only copies its client seed', async () => {
  const service = await startBehindProxy();
  const page = await open(service);
  await interrupt(service, page);
  const [{ proof }] = await service.games();
  const commitment = (await service.post('/commitments')).body.id;
  const copy = await service.post('/games', {
    player: 'Eve',
    commitment,
    clientSeed: proof.clientSeed,
  });
  await page.goto(`${service.url}/?game=${copy.body.id}`);
  await textOf(page, '.proof strong').toBe('≈ Consistent');
  await textOf(page, '.verdict').toMatch(/^(Eve|No decision)/);
  await textOf(page, '#play-status').toContain('The game of Ada');
});

it('says in place of the result that a game failed verification, in view on a phone', async () => {
  const service = await startBehindProxy();
  breakPromises(service);
  const page = await open(service, '', PHONE);
  await press(page, 'Play');
  await textOf(page, '.verdict').toBe('✗ Verification failed');
  await isInView(page, '.verdict').toBe(true);
});
