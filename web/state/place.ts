// Where the reader is: the rows, scroll position and focus that the page goes or returns to.

export interface Place {
  rows?: number;
  /** When the game of the last row in view was played. */
  oldestInView?: string;
  /** The id of the focused element. Without an `anchor`, it is brought into view. */
  focus?: string;
  /** An element that was in view, and how far down the window it was. */
  anchor?: { id: string; top: number };
}

/** A card is in view if its top is, with this many pixels below it. */
const ENOUGH = 200;

const topOf = (part: Element): number => part.getBoundingClientRect().top;

const beginsInView = (part: Element | null, margin = 0): part is Element =>
  !!part?.getClientRects().length && topOf(part) >= 0 && topOf(part) < innerHeight - margin;

export const isInView = (id: string): boolean => beginsInView(document.getElementById(id), ENOUGH);

export function placeNow(): Place {
  const times = [...document.querySelectorAll<HTMLTimeElement>('#history time')];
  const focus = document.activeElement?.id ?? '';
  const parts = [document.getElementById(focus), ...document.querySelectorAll('main [id]')];
  const part = parts.find((one) => beginsInView(one)) ?? document.querySelector('main');
  const anchor = part ? { id: part.id, top: topOf(part) } : undefined;
  return { oldestInView: times.findLast((time) => beginsInView(time))?.dateTime, focus, anchor };
}

/** Scrolls by the anchor, since what is above that may have changed height. */
export function moveTo({ focus = '', anchor }: Place): void {
  document.getElementById(focus)?.focus({ preventScroll: true });
  const part = document.getElementById(anchor?.id ?? focus);
  if (part && anchor) scrollBy(0, topOf(part) - anchor.top);
  else if (!isInView(focus)) part?.scrollIntoView();
}
