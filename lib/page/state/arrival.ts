// What happens when the browser, and not the page, changes the address.
import { batch, effect } from '../libraries.js';
import { roomOf, type View, viewIn } from './address.js';
import { board } from './board.js';
import { games } from './games.js';
import { homeRoom, keepLink } from './keys.js';
import { enter, leaveEntry, soughtPlace } from './navigation.js';
import { returnTo } from './place.js';
import { lookup } from './players.js';
import { record } from './record.js';
import { table } from './table.js';

function viewOnArrival(): View {
  const asked = viewIn(location.search);
  const linkKey = new URLSearchParams(location.hash.slice(1)).get('key');
  if (linkKey !== null) return { ...asked, room: keepLink(linkKey, roomOf(asked)) };
  // An entry that was shown before keeps its room, whatever link has been opened since.
  return history.state ? asked : { room: homeRoom(), ...asked };
}

/** Returns to the sought place after each answer, since any of them may move it. */
function seekPlace(): (() => void) | undefined {
  const place = soughtPlace.value;
  if (!place) return undefined;
  const states = [table, games, lookup, record, board].map(({ state }) => state.value);
  const frame = requestAnimationFrame(() => {
    returnTo(place);
    if (!states.some(({ isLoading }) => isLoading)) soughtPlace.value = undefined;
  });
  return () => cancelAnimationFrame(frame);
}

export function followHistory(): void {
  // Entering rewrites the address, which takes a link's key out of it.
  const arrive = (): void => batch(() => enter(viewOnArrival()));
  history.scrollRestoration = 'manual';
  arrive();
  addEventListener('popstate', arrive);
  addEventListener('pagehide', leaveEntry);

  effect(seekPlace);
  // A reader who has moved on is not pulled back.
  const stopSeeking = (): void => {
    soughtPlace.value = undefined;
  };
  for (const type of ['click', 'input', 'keydown', 'touchmove', 'wheel']) {
    addEventListener(type, stopSeeking, { capture: true, passive: true });
  }
}
