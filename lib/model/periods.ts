import { DAY_MS, momentOf, type TimeZone, wallClock } from './time-zone.js';

export const PERIODS = ['day', 'week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];
export type BoundedPeriod = Exclude<Period, 'all'>;

/** Only this many of a player's games in a day count for a board. */
export const DAILY_LIMIT = 10;

/** A period's first moment and the first one after it. `all` has neither. */
interface Bounds<Moment> {
  from: Moment;
  until: Moment;
}

/** The zone's day, week from Monday, or month that holds a moment. */
export function boundsOf(period: BoundedPeriod, moment: string, zone: TimeZone): Bounds<string>;
export function boundsOf(period: Period, moment: string, zone: TimeZone): Bounds<string | null>;
export function boundsOf(period: Period, moment: string, zone: TimeZone): Bounds<string | null> {
  if (period === 'all') return { from: null, until: null };
  const from = new Date(wallClock(moment, zone));
  from.setUTCHours(0, 0, 0, 0);
  if (period === 'week') from.setUTCDate(from.getUTCDate() - ((from.getUTCDay() + 6) % 7));
  if (period === 'month') from.setUTCDate(1);

  const until = new Date(from);
  if (period === 'month') until.setUTCMonth(from.getUTCMonth() + 1);
  else until.setUTCDate(from.getUTCDate() + (period === 'week' ? 7 : 1));
  return { from: momentOf(from.getTime(), zone), until: momentOf(until.getTime(), zone) };
}

export function momentBefore(period: Period, moment: string, zone: TimeZone): string {
  return new Date(Date.parse(boundsOf(period, moment, zone).from ?? moment) - 1).toISOString();
}

/**
 * Noon of the day that begins at one of a board's bounds. Two machines' zone data can differ by an
 * hour, which changes the date of a midnight but not that of a noon.
 */
export const noonAfter = (midnight: string): string =>
  new Date(Date.parse(midnight) + DAY_MS / 2).toISOString();

/** The time `laterMs` from now, in the format of `playedAt`. */
export const timestamp = (laterMs = 0): string => new Date(Date.now() + laterMs).toISOString();

/** The zone's date at a moment, such as 2026-12-25. */
export const dayOf = (moment: string, zone: TimeZone): string =>
  wallClock(moment, zone).slice(0, 10);

type Played = { lastPlayedAt: string };

/** Orders rooms or players, the latest to play first. Timestamps sort as text. */
export const byLatestPlay = ({ lastPlayedAt: a }: Played, { lastPlayedAt: b }: Played): number =>
  Number(a < b) - Number(a > b);
