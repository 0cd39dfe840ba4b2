// A run of whole days. Dates are as a calendar shows them, such as 2026-12-19, whatever the zone.

import { readInstant } from './instant.js';
import { type BoundedPeriod, boundsOf, dayOf } from './periods.js';
import { DAY_MS, type TimeZone, UTC } from './time-zone.js';

/** `until` is the day after the last. */
export interface DayRange {
  since: string;
  until: string;
}

/** A board covers at most this many days, which is enough for any year. */
export const MOST_DAYS = 366;

export const daysIn = ({ since, until }: DayRange): number =>
  (Date.parse(until) - Date.parse(since)) / DAY_MS;

/** The date that a bound names. Undefined if it is none, or has a time of day. */
export function wholeDay(text: string | undefined, zone: TimeZone): string | undefined {
  const moment = readInstant(text ?? '', zone);
  return moment && moment === boundsOf('day', moment, zone).from ? dayOf(moment, zone) : undefined;
}

export const dateAfter = (period: BoundedPeriod, date: string): string =>
  dayOf(boundsOf(period, date, UTC).until, UTC);

/** The months, weeks and days that make up a range, in order, each by its first date. */
export function periodsIn({ since, until }: DayRange): { period: BoundedPeriod; date: string }[] {
  const fits = (period: BoundedPeriod, date: string, end: string): boolean =>
    boundsOf(period, date, UTC).from.startsWith(date) &&
    daysIn({ since: dateAfter(period, date), until: end }) >= 0;
  const periods = [];
  for (let date = since; date < until; ) {
    // A week stops short of a month that is wanted whole.
    const nextMonth = dateAfter('month', date);
    const end = fits('month', nextMonth, until) ? nextMonth : until;
    const period = (['month', 'week'] as const).find((one) => fits(one, date, end)) ?? 'day';
    periods.push({ period, date } as const);
    date = dateAfter(period, date);
  }
  return periods;
}
