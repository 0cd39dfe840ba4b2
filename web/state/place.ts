// The scroll position and focus of each entry in the tab's history, for Back and Forward.
import { stored } from './stored.js';

export interface Extent {
  /** How many games the list had. */
  rows: number;
  /** The id of the link of the last row in view. */
  lastRow?: string;
}

export interface Place extends Extent {
  scrollY: number;
  /** The id of the focused element. */
  focus: string;
  /** How far down the window that element was, if it was in view. */
  top?: number;
}

/** Browsers keep about this many entries for a tab. */
const MOST_PLACES = 50;

const places = stored<(Place & { entry: string })[]>('places', []);

/** The list that was last loaded. Its rows stay on the page while another filter's are loading. */
export const listed = { filter: '', rows: 0 };

/** How much the list of this filter shows now. */
export function extentOf(filter: string): Extent {
  if (listed.filter !== filter) return { rows: 0 };
  const inView = [...document.querySelectorAll('#history .open')].findLast((row) => {
    const { top, bottom } = row.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  return { rows: listed.rows, lastRow: inView?.id };
}

export function placeIn(entry: string): Place | undefined {
  return places.value.find((place) => place.entry === entry);
}

export function notePlace(entry: string, filter: string): void {
  const focus = document.activeElement?.id ?? '';
  const top = document.getElementById(focus)?.getBoundingClientRect().top ?? -1;
  const list = extentOf(filter);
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
