// The scroll position and focus of each entry in the tab's history, for Back and Forward.
import { stored } from './stored.js';

export interface Place {
  /** How many games the list had. */
  rows: number;
  /** The id of the last row's link. */
  lastRow?: string;
  scrollY: number;
  /** The id of the focused element. */
  focus: string;
  /** How far down the window that element was, if it was in view. */
  top?: number;
}

/** Browsers keep about this many entries for a tab. */
const MOST_PLACES = 50;

const places = stored<(Place & { entry: string })[]>('places', []);

export function placeIn(entry: string): Place | undefined {
  return places.value.find((place) => place.entry === entry);
}

export function notePlace(entry: string): void {
  const focus = document.activeElement?.id ?? '';
  const top = document.getElementById(focus)?.getBoundingClientRect().top ?? -1;
  // While the list is loading it still shows the previous view's rows, which must not be counted.
  const rows = [...document.querySelectorAll('#history:not([aria-busy]) .open')];
  const list = { rows: rows.length, lastRow: rows.at(-1)?.id };
  const place = { entry, ...list, scrollY, focus, ...(top >= 0 && top < innerHeight && { top }) };
  const others = places.value.filter((other) => other.entry !== entry);
  places.value = [...others, place].slice(-MOST_PLACES);
}

/** Scrolls by the focused element if it can, since what is above that may have changed height. */
export function returnTo(place: Place): void {
  const focused = document.getElementById(place.focus);
  focused?.focus({ preventScroll: true });
  if (focused && place.top !== undefined) {
    scrollBy(0, focused.getBoundingClientRect().top - place.top);
  } else {
    scrollTo(0, place.scrollY);
  }
}
