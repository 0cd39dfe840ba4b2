// The rows, scroll position and focus that Back and a reload return to.
import type { View } from './address.js';

export interface Place {
  /** How many games the list had. */
  rows: number;
  /** When the game of the last row in view was played. */
  oldestInView?: string;
  /** The id of the focused element. */
  focus?: string;
  /** An element that was in view, and how far down the window it was. */
  anchor?: { id: string; top: number };
}

/** The place to return to, once its list is drawn. */
export const sought: { place?: Place } = {};

const topOf = (part: Element): number => part.getBoundingClientRect().top;

const beginsInView = (part: Element | null): part is Element =>
  !!part?.getClientRects().length && topOf(part) >= 0 && topOf(part) < innerHeight;

export function placeNow(): Omit<Place, 'rows'> {
  const times = [...document.querySelectorAll<HTMLTimeElement>('#history time')];
  const focus = document.activeElement?.id ?? '';
  const parts = [document.getElementById(focus), ...document.querySelectorAll('main [id]')];
  const part = parts.find(beginsInView) ?? (document.querySelector('main') as Element);
  const anchor = { id: part.id, top: topOf(part) };
  return { oldestInView: times.findLast(beginsInView)?.dateTime, focus, anchor };
}

/** Where a shared address opens on a phone: past the dice and filters, at what it is about. */
export function subjectOf({ player, since, until, period, date, game }: View): Place | undefined {
  const isBoard = !player && ((since && until) || period || date);
  if (innerWidth >= 600 || game || !(isBoard || player || since || until)) return undefined;
  const focus = isBoard ? 'leaderboard-card' : 'history-card';
  return { rows: 0, focus, anchor: { id: focus, top: 16 } };
}

/** Scrolls by the anchor, since what is above that may have changed height. */
export function returnToSought(): void {
  const { focus = '', anchor } = sought.place ?? {};
  sought.place = undefined;
  document.getElementById(focus)?.focus({ preventScroll: true });
  const part = anchor && document.getElementById(anchor.id);
  if (part) scrollBy(0, topOf(part) - anchor.top);
}
