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
  /** An element that was in view, and how far down the window it was. */
  anchor?: { id: string; top: number };
}

/** Browsers keep about this many entries for a tab. */
const MOST_PLACES = 50;

const places = stored<(Place & { entry: string })[]>('places', []);

const topOf = (part: Element): number => part.getBoundingClientRect().top;

const beginsInView = (part: Element): boolean =>
  part.getClientRects().length > 0 && topOf(part) >= 0 && topOf(part) < innerHeight;

/** The list that was last loaded. Its rows stay on the page while another filter's are loading. */
export const listed = { filter: '', rows: 0 };

/** How much the list of this filter shows now. */
export function extentOf(filter: string): Extent {
  if (listed.filter !== filter) return { rows: 0 };
  const inView = [...document.querySelectorAll('#history .open')].findLast(beginsInView);
  return { rows: listed.rows, lastRow: inView?.id };
}

export function placeIn(entry: string): Place | undefined {
  return places.value.find((place) => place.entry === entry);
}

export function placeNow(filter: string): Place {
  const focus = document.activeElement?.id ?? '';
  const parts = [document.getElementById(focus), ...document.querySelectorAll('main [id]')];
  const part = parts.find((one) => one && beginsInView(one));
  return {
    ...extentOf(filter),
    scrollY,
    focus,
    anchor: part ? { id: part.id, top: topOf(part) } : undefined,
  };
}

export function notePlace(entry: string, filter: string): void {
  const others = places.value.filter((other) => other.entry !== entry);
  places.value = [...others, { entry, ...placeNow(filter) }].slice(-MOST_PLACES);
}

/** Scrolls by the anchor if it can, since what is above that may have changed height. */
export function returnTo({ focus, anchor, scrollY }: Place): void {
  document.getElementById(focus)?.focus({ preventScroll: true });
  const part = anchor && document.getElementById(anchor.id);
  if (part) scrollBy(0, topOf(part) - anchor.top);
  else scrollTo(0, scrollY);
}
