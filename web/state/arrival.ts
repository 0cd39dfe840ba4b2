// What the browser starts: the first load, a reload, Back and Forward, and coming back to the tab.
import { readLink } from './address.js';
import { clearBoxes } from './filters.js';
import { dropExpiredLinks, keepLink } from './keys.js';
import { clearNotices, notices } from './notices.js';
import { sought, subjectOf } from './place.js';
import { amend, isLocked, isStale, notePlace, placeHere, show, view } from './show.js';

/** The place is noted once scrolling has paused this long. Safari limits how often that may be. */
const PAUSE_MS = 150;

function arrive(): void {
  const { view: asked, key } = readLink(location.href);
  const room = key && keepLink(key, asked.player);
  clearNotices(key !== undefined && !room ? { deadLink: 'damaged' } : {});
  clearBoxes();
  sought.place = key === undefined ? (history.state ?? subjectOf(asked)) : undefined;
  // This rewrites the URL, which takes a link's key out of the address bar.
  amend({ room, ...asked });
}

/** People play in a chat, or open their link, in another tab or window, and then come back. */
async function comeBack({ type }: Event): Promise<void> {
  if (document.hidden || (isStale.value && type !== 'online')) return;
  const wasLocked = isLocked.value;
  // New games push the rows down, and not every browser scrolls along by itself.
  sought.place = wasLocked ? subjectOf(view.value) : placeHere();
  await show();
  if (wasLocked && !isLocked.value) clearNotices();
}

export function followBrowser(): void {
  history.scrollRestoration = 'manual';
  dropExpiredLinks();
  arrive();
  addEventListener('popstate', arrive);
  for (const type of ['visibilitychange', 'focus', 'online']) addEventListener(type, comeBack);
  // Notices go on leaving, so that one that comes meanwhile can still be read.
  addEventListener('visibilitychange', () => {
    if (document.hidden) clearNotices({ keyPrompt: notices.value.keyPrompt });
  });

  let timer = 0;
  const notePlaceSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(notePlace, PAUSE_MS);
  };
  for (const type of ['scroll', 'focusin']) addEventListener(type, notePlaceSoon);
  // The page must not scroll against a user who has moved on.
  for (const type of ['pointerdown', 'input', 'keydown', 'wheel'])
    addEventListener(type, () => delete sought.place);
}
