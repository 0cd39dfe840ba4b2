import { checked, type TextRule } from '../../functions/shared/runtime/text-rule.js';
import { boundsOf, timestamp } from './periods.js';
import { DAY_MS, type TimeZone } from './time-zone.js';

/** How many days a deployment keeps its games. */
export const KEEP_DAYS: TextRule = {
  shape: /^[1-9]\d{0,14}$/,
  wording: 'a whole number of days, from 1',
};

export const EXPIRY_EVERY_MS = 3_600_000;

/** Going further back would reach a year without four digits, which would not sort as text. */
const LONGEST_DAYS = 700_000;

/** Null if the setting is left out. A wrong value throws, since a guess could delete every game. */
export function readKeepDays(typed: string | undefined): number | null {
  return typed === undefined ? null : Number(checked('KEEP_DAYS', typed, KEEP_DAYS));
}

/** Games before this moment have expired. It is a midnight, so a day is kept whole or not at all. */
export function keptFrom(keepDays: number, zone: TimeZone): string {
  const lastKept = timestamp(-Math.min(keepDays, LONGEST_DAYS) * DAY_MS);
  return boundsOf('day', lastKept, zone).from as string;
}
