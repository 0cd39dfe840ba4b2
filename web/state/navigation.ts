// The current view. Every change to it goes through the History API, so the URL always matches.

import { randomHex } from '../../lib/game/hex.js';
import { batch, computed, signal } from '../libraries.js';
import { addressOf, filterOf, meaningOf, readLink, roomOf, type View } from './address.js';
import { notePlace, type Place, placeIn } from './place.js';
import { reload } from './refresh.js';

export const view = signal<View>({});
export const room = computed(() => roomOf(view.value));

/** Changes with the room, player or dates, but not with the open game or the board's period. */
export const filterKey = computed(() => JSON.stringify(filterOf(view.value)));

/** The id of the current history entry. It is empty until the page has read its address. */
export const entry = signal('');

/** The scroll position and focus being restored after Back, Forward or a reload. */
export const soughtPlace = signal<Place | undefined>(undefined);

export function leaveEntry(): void {
  // If the saved position is still being restored, the current one must not overwrite it.
  if (entry.value && !soughtPlace.value) notePlace(entry.value, filterKey.value);
}

function write(method: 'pushState' | 'replaceState', next: View, id: string): void {
  history[method]({ entry: id }, '', addressOf(next));
  batch(() => {
    entry.value = id;
    view.value = readLink(location.href).view;
  });
}

/** Changes the view without adding a history entry. */
export function amend(next: View): void {
  write('replaceState', next, entry.peek());
}

/**
 * Shows a view in a new history entry, unless it is the same as the current view. Every part is
 * loaded again, or the new ones would stand beside older ones.
 */
export function go(next: View): void {
  batch(() => {
    reload();
    if (meaningOf(next) === meaningOf(view.value)) return amend(next);
    leaveEntry();
    soughtPlace.value = undefined;
    write('pushState', next, randomHex(8));
  });
}

/** Shows the entry that the browser has moved to. */
export function enter(next: View): void {
  leaveEntry();
  const id: string = history.state?.entry ?? randomHex(8);
  soughtPlace.value = placeIn(id);
  write('replaceState', next, id);
}
