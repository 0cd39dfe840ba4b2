// Which days the board covers. Dates here are as the service's calendar shows them, such as 2026-12-19.
import { type DayRange, daysIn, MOST_DAYS } from '../../lib/model/day-range.js';
import { dayOf, timestamp } from '../../lib/model/periods.js';
import { computed, signal } from '../libraries.js';
import { instantOf, periodOf } from './address.js';
import { isDateBox } from './boxes.js';
import { view } from './navigation.js';
import { zone, zoneName } from './settings.js';

export function dayIn(text: string | undefined): string | undefined {
  const moment = instantOf(text);
  return moment && dayOf(moment, zone.value);
}

// No input could show an error for these two, so a bad value in the URL falls back to the default.
export const period = computed(() => periodOf(view.value));
export const date = computed(() => dayIn(view.value.date));

/** The days of From and To, if a board can cover them. They then take the place of the period. */
export const range = computed((): DayRange | undefined => {
  const [since, until] = [view.value.since, view.value.until].map(dayIn);
  if (!since || !until || !isDateBox('since') || !isDateBox('until')) return undefined;
  const days = daysIn({ since, until });
  return days >= 1 && days <= MOST_DAYS ? { since, until } : undefined;
});

/** A moment that the service is known to have reached. */
let reached = '';

/** This device's clock, which may be fast or slow. */
export const now = signal(timestamp());
function tick(): void {
  now.value = timestamp() > reached ? timestamp() : reached;
}
setInterval(tick, 1000);
// On a phone that has just woken, a tap can come before the timer's next tick.
addEventListener('pointerdown', tick);

export function learnTime(moment: string | null): void {
  reached = moment ?? reached;
  tick();
}

export const today = computed(() => zoneName.value && dayOf(now.value, zone.value));
