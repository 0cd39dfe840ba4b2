import { boundsOf, timestamp } from './periods.js';
import { DAY_MS, type TimeZone } from './time-zone.js';

export const EXPIRY_EVERY_MS = 3_600_000;

/** Going further back would reach a year without four digits, which would not sort as text. */
const LONGEST_DAYS = 700_000;

/** Games before this moment have expired. It is a midnight, so a day is kept whole or not at all. */
export function keptFrom(keepDays: number, zone: TimeZone): string {
  const lastKept = timestamp(-Math.min(keepDays, LONGEST_DAYS) * DAY_MS);
  return boundsOf('day', lastKept, zone).from;
}
