import { momentOf, type TimeZone, UTC } from './time-zone.js';

// A space may replace the "T", or an offset's "+", which a query string decodes as a space. Leading
// zeros are optional where a separator ends the number, as in 2026-1-5.
const DATE = String.raw`(?<year>\d{4})(?:[-/](?<month>\d\d?)[-/](?<day>\d\d?)|(?<packed>\d{4}))`;
const MINUTES = String.raw`:?(?<minute>\d\d)(?::?(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?`;
// Minutes are optional after a "T" or before a word, as in "T09" or "9 pm".
const NO_MINUTES = String.raw`(?<=T\d\d)|(?= ?[a-z(])`;
const TIME = String.raw`(?<hour>\d\d|\d(?!\d))(?:${MINUTES}|${NO_MINUTES})(?: ?(?<half>[ap])\.?m\.?)?`;
const OFFSET = String.raw` ?(?<sign>[-+ ])(?<zoneHours>[01]\d|2[0-3]|\d(?!\d))(?::?(?<zoneMinutes>[0-5]\d))?`;
const SAYS_UTC = String.raw`(?: ?(?:UTC|GMT|\((?:UTC|GMT)\)))?`;
// "UTC" or "GMT" may come before any offset ("GMT+2"), but after only a zero one ("+00:00 UTC").
const ZONE = `(?: ?Z| ?[-+ ]00:?00)${SAYS_UTC}|${SAYS_UTC}(?:${OFFSET})?`;
const ISO_8601 = new RegExp(
  `^${DATE}(?:(?:T|,? )${TIME}(?<timeZone>${ZONE})|(?<dateZone>${SAYS_UTC}))$`,
  'i',
);

/** The forms in which a space before the offset must have been a "+". "9:00 10:00" is not one. */
const LOST_PLUS = /\dT\d|(UTC|GMT) \d|^\d{4}-?\d\d-?\d\d \d\d[\d:.,]+ \d\d(:?\d\d)?$/i;

/**
 * An ISO 8601 date or time as a UTC timestamp, or undefined. One without an offset is in `zone`.
 * `Date.parse` alone would guess at 01/02/2026, and roll 30 February over.
 */
export function readInstant(text: string, zone: TimeZone = UTC): string | undefined {
  const typed = text.trim().replace(/\s+/g, ' ');
  const parts = ISO_8601.exec(typed)?.groups;
  if (!parts || (parts.sign === ' ' && !LOST_PLUS.test(typed))) return undefined;
  const { year, packed = '', month = packed.slice(0, 2), day = packed.slice(2) } = parts;
  const { hour = '0', half, minute = '00', second = '00', fraction = '' } = parts;
  const { sign, zoneHours = '0', zoneMinutes = '0' } = parts;
  if (half && (Number(hour) < 1 || Number(hour) > 12)) return undefined;

  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour;
  const [mm, dd, hh] = [month, day, hours].map((number) => String(number).padStart(2, '0'));
  const wallClock = `${year}-${mm}-${dd}T${hh}:${minute}:${second}.000Z`;
  if (new Date(wallClock).toJSON() !== wallClock) return undefined;

  // `playedAt` has whole milliseconds, so rounding up keeps both `since` and `until` exact.
  const roundUp = /[1-9]/.test(fraction.slice(3)) ? 1 : 0;
  const milliseconds = Number(fraction.padEnd(3, '0').slice(0, 3)) + roundUp;
  const offset = (sign === '-' ? -60_000 : 60_000) * (60 * Number(zoneHours) + Number(zoneMinutes));
  const epochMs = Date.parse(wallClock) + milliseconds - offset;
  const local = momentOf(epochMs, parts.timeZone || parts.dateZone ? UTC : zone);
  // A year outside 0000 to 9999 has a sign and would not sort, so there the time is read as UTC.
  return [local, momentOf(epochMs, UTC)].find((instant) => /^\d/.test(instant));
}
