// Dates here are as the service's calendar shows them, such as 2026-12-19.
import { type DayRange, daysIn, MOST_DAYS, wholeDay } from '../lib/model/day-range.js';
import { readInstant } from '../lib/model/instant.js';
import { boundsOf, dayOf, momentBefore, type Period } from '../lib/model/periods.js';
import { type TimeZone, UTC } from '../lib/model/time-zone.js';
import { isolated } from '../lib/text/direction.js';

/** Words a time, or a range, in the browser's language, but in the calendar that the boards use. */
export function wording(style: Intl.DateTimeFormatOptions): (from: string, to?: string) => string {
  const format = new Intl.DateTimeFormat(undefined, {
    calendar: 'gregory',
    timeZone: 'UTC',
    ...style,
  });
  return (from, to = from) => isolated(format.formatRange(Date.parse(from), Date.parse(to)));
}

/** The first date of the day, week or month that holds a time. */
export function firstDate(period: Period, zone: TimeZone, text = ''): string | undefined {
  const moment = readInstant(text, zone);
  return moment && dayOf(boundsOf(period, moment, zone).from ?? moment, zone);
}

/** The last day that is included, as people say it. The address's `until` is exclusive. */
export const dayBefore = (until: string): string => dayOf(momentBefore('day', until, UTC), UTC);

/** The days of From and To, if a board can cover them. They then take the place of the period. */
export function rangeOf(bounds: Partial<DayRange>, zone: TimeZone): DayRange | undefined {
  const [since, until] = [wholeDay(bounds.since, zone), wholeDay(bounds.until, zone)];
  const days = since && until ? daysIn({ since, until }) : 0;
  return days >= 1 && days <= MOST_DAYS ? ({ since, until } as DayRange) : undefined;
}
