// Handles the navigation that the browser starts: the first load, a reload, Back and Forward.
import { batch } from '../libraries.js';
import { readLink } from './address.js';
import { homeRoom, isShut, keepLink } from './keys.js';
import { enter, leaveEntry, soughtPlace } from './navigation.js';
import { returnTo } from './place.js';
import { refresh } from './refresh.js';

/** Where a player's link opens on a phone: scrolled past the dice and filters, to their games. */
const PLAYERS_GAMES = { rows: 0, scrollY: 0, focus: 'history-card', top: 16 };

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
    const lastRow = soughtPlace.value?.lastRow;
    if (key !== undefined || (lastRow && !document.getElementById(lastRow))) refresh();
    if (isNew && !key && view.player && !view.game && innerWidth < 600)
      soughtPlace.value = PLAYERS_GAMES;
  });
  requestAnimationFrame(seekPlace);
}

export function followHistory(): void {
  history.scrollRestoration = 'manual';
  arrive();
  addEventListener('popstate', arrive);
  addEventListener('pagehide', leaveEntry);
  // A page that is restored from the back/forward cache has stale games and sessionStorage.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  // Any input stops the restoring, so that the page does not scroll against the user.
  for (const type of ['pointerdown', 'input', 'keydown', 'wheel'])
    addEventListener(type, stopSeeking, { capture: true, passive: true });
}
