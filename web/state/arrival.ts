// Handles the navigation that the browser starts: the first load, a reload, Back and Forward,
// and coming back to the tab.

import { batch } from '../libraries.js';
import { readLink, type View } from './address.js';
import { homeRoom, isShut, keepLink } from './keys.js';
import { enter, filterKey, leaveEntry, soughtPlace } from './navigation.js';
import { type Place, placeNow, returnTo } from './place.js';
import { refresh, reload } from './refresh.js';
import { dropMessages, refreshInPlace } from './show.js';

/** Where a shared address opens on a phone: scrolled past the dice and filters, to what it is about. */
function subjectOf({ player, since, until, game }: View): Place | undefined {
  if (game || !(player || since || until)) return undefined;
  const focus = since && until && !player ? 'leaderboard-card' : 'history-card';
  return { rows: 0, scrollY: 0, focus, anchor: { id: focus, top: 16 } };
}

/** Restores the scroll and focus on each frame while panels load, since they shift the layout. */
function seekPlace(): void {
  if (!soughtPlace.value || isShut.value) return;
  returnTo(soughtPlace.value);
  if (document.querySelector('[aria-busy]')) requestAnimationFrame(seekPlace);
  else stopSeeking();
}

function stopSeeking(): void {
  soughtPlace.value = undefined;
}

function arrive(): void {
  const { view, key } = readLink(location.href);
  const isNew = !history.state;
  batch(() => {
    // `enter` rewrites the URL, which removes a link's key from the address bar.
    if (key !== undefined) enter(keepLink(key, view));
    // Only a new history entry gets `homeRoom`, so that Back does not jump to a later link's room.
    else enter(isNew ? { room: homeRoom(), ...view } : view);
    if (key !== undefined) refresh();
    else refreshInPlace();
    if (isNew && !key && innerWidth < 600) soughtPlace.value = subjectOf(view);
  });
  requestAnimationFrame(seekPlace);
}

/** New games push the rows down, and not every browser scrolls along by itself. */
function comeBack(): void {
  soughtPlace.value ??= placeNow(filterKey.value);
  reload();
  requestAnimationFrame(seekPlace);
}

/** People play in a chat, in another tab or window, and then come back to look. */
function followReturns(): void {
  let isInSight = false;
  addEventListener('blur', () => {
    isInSight = !document.hidden;
  });
  document.addEventListener('visibilitychange', () => {
    isInSight = false;
    // Messages go on leaving, so that one that comes meanwhile can still be read.
    if (document.hidden) dropMessages();
    else comeBack();
  });
  addEventListener('focus', () => isInSight && comeBack());
  addEventListener('online', comeBack);
}

export function followHistory(): void {
  history.scrollRestoration = 'manual';
  arrive();
  followReturns();
  addEventListener('popstate', arrive);
  addEventListener('pagehide', leaveEntry);
  // A page that is restored from the back/forward cache has stale games and sessionStorage.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  // Any input stops the restoring, so that the page does not scroll against the user.
  for (const type of ['pointerdown', 'input', 'keydown', 'wheel'])
    addEventListener(type, stopSeeking, { capture: true, passive: true });
}
