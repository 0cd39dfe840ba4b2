import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { KEY } from '../support/service.js';

/** A name for loopback that browsers do not treat as secure. */
const PLAIN_HOST = 'plain.test';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

let browser;

beforeAll(async () => {
  // The headless shell draws no window around a page, and so takes half the time.
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) =>
      ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].map((name) =>
        join(folder, name),
      ),
    )
    .find(existsSync);
  if (!executablePath) throw new Error('These tests need Chromium on PATH.');
  // No other name resolves, so that the browser itself calls nobody.
  const rules = `MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  const args = [`--host-resolver-rules=${rules}`, '--disable-quic', '--no-proxy-server'];
  browser = await chromium.launch({ executablePath, args });
});
afterAll(() => browser?.close());

export const overPlainHttp = ({ url }) => ({ url: url.replace('127.0.0.1', PLAIN_HOST) });

/**
 * Opens the page. A dialog, script error, policy violation or foreign request fails the test, as
 * does a key in a request's address or referrer, unless it is in a page's own address and `sendsKey`.
 * The browser is a new one, unless the tab is to be `beside` another.
 */
export async function open({ url }, query = '', options = {}, { sendsKey = false } = {}) {
  const context =
    options.beside?.context() ??
    (await browser.newContext({ reducedMotion: 'reduce', locale: 'en-US', ...options }));
  const page = await context.newPage();
  const trouble = [];
  page.on('dialog', (dialog) => trouble.push(dialog.message()) && dialog.dismiss());
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on(
    'console',
    (message) => /Content Security|Trusted/.test(message.text()) && trouble.push(message.text()),
  );
  page.on('request', (request) => {
    const sent = `${request.url().split('#')[0]} ${request.headers().referer}`;
    if (sendsKey && request.isNavigationRequest()) return;
    if (!request.url().includes(url) || sent.includes(KEY) || sent.includes('plrk_'))
      trouble.push(sent);
  });
  onTestFinished(async () => {
    await context.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(`${url}/${query}`);
  return page;
}

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();
export const textOf = (page, selector) => eventually(() => page.locator(selector).innerText());
export const textsOf = (page, selector) => eventually(() => page.locator(selector).allInnerTexts());
export const countOf = (page, selector) => eventually(() => page.locator(selector).count());
export const rowCount = (page) => countOf(page, '.games li');
export const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);
/** The notice of a refresh that got no answer. */
export const SILENCE = 'main > .panel-error';
export const focusOf = (page) => eventually(() => page.evaluate(() => document.activeElement.id));
export const stepsOf = (page) => page.evaluate(() => history.length);

export const topOf = (page, selector) =>
  page.locator(selector).evaluate((part) => Math.round(part.getBoundingClientRect().top));

/** Waits until a part is there, and every panel has its answer. */
export async function settled(page, part = '#history') {
  await countOf(page, part).toBe(1);
  await countOf(page, '[aria-busy]').toBe(0);
}

export async function unlock(page, key = KEY) {
  await page.locator('#key').fill(key);
  await press(page, 'Unlock');
  await countOf(page, '#unlock:not(:has(.field-error))').toBe(0);
}

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Leaves the tab while `meanwhile` runs. A headless browser has no tabs, so the page is only told so. */
export async function awayFor(page, meanwhile = () => {}) {
  const setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  };
  await page.evaluate(setHidden, true);
  await meanwhile();
  await page.evaluate(setHidden, false);
}

/** Clicks where the mouse would count them as one run. Each carries its own time, so no test waits. */
export async function clickInRun(page, name, { times, apartMs, afterEach }) {
  await button(page, name).scrollIntoViewIfNeeded();
  const box = await button(page, name).boundingBox();
  const mouse = await page.context().newCDPSession(page);
  const started = Date.now();
  for (let at = 0; at < times; at++) {
    const timestamp = (started + at * apartMs) / 1000;
    const click = { x: box.x + 9, y: box.y + 9, button: 'left', clickCount: at + 1, timestamp };
    for (const type of ['mousePressed', 'mouseReleased'])
      await mouse.send('Input.dispatchMouseEvent', { type, ...click });
    await afterEach(at + 1);
  }
}

export const isInView = (page, selector) =>
  eventually(async () => {
    const top = await topOf(page, selector);
    return top >= 0 && top < page.viewportSize().height - 40;
  });
