// What the browser starts: the first load, a reload, Back and Forward, and coming back to the tab.
import { readLink, roomOf, subjectOf } from './address.js';
import { clearBoxes } from './filters.js';
import { dropExpiredLinks, keepLink, viewerIn } from './keys.js';
import { notices } from './notices.js';
import { amend, latest, letGo, notePlace, show, view } from './show.js';

/** The place is noted once scrolling has paused this long. Safari limits how often that may be. */
const PAUSE_MS = 150;

function arrive(): void {
  const { view: asked, key } = readLink(location.href);
  const room = keepLink({ view: asked, key });
  const isDamaged = key && !room;
  notices.value = isDamaged ? { deadLink: 'damaged' } : {};
  clearBoxes();
  // This rewrites the URL, which takes a link's key out of the address bar.
  amend({ room, ...asked }, isDamaged ? {} : (history.state ?? { focus: subjectOf(asked) }));
}

/** People play in a chat, or open their link, in another tab or window, and then come back. */
function comeBack({ type }: Event): void {
  if (document.hidden || (latest.value?.games.outcome.isLoading && type !== 'online')) return;
  if (viewerIn(roomOf(view.value)).key !== latest.value?.viewer.key) notices.value = {};
  show();
}

export function followBrowser(): void {
  history.scrollRestoration = 'manual';
  dropExpiredLinks();
  arrive();
  addEventListener('popstate', arrive);
  for (const type of ['visibilitychange', 'focus', 'online']) addEventListener(type, comeBack);

  let timer = 0;
  const notePlaceSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(notePlace, PAUSE_MS);
  };
  for (const type of ['scroll', 'focusin']) addEventListener(type, notePlaceSoon);
  // The page must not scroll against a user who has moved on.
  for (const type of ['pointerdown', 'click', 'input', 'keydown', 'wheel'])
    addEventListener(type, letGo, true);
}
