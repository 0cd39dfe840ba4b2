import { expect, it, onTestFinished, vi } from 'vitest';
import { lambdaRuntime } from '../../functions/shared/runtime/lambda-runtime.js';
import { readInstant } from '../../lib/model/instant.js';
import { boundsOf } from '../../lib/model/periods.js';
import { readZoneName, timeZoneNamed } from '../../lib/model/time-zone.js';

const utc = (text) => new Date(`${text}Z`).toISOString();

// biome-ignore format: a table
it.each([
  ['a day of 23 hours', 'America/Los_Angeles', 'day', '2026-03-08', '2026-03-08T08:00', '2026-03-09T07:00'],
  ['a day of 25 hours', 'Australia/Sydney', 'day', '2026-04-05', '2026-04-04T13:00', '2026-04-05T14:00'],
  ['a day with no midnight', 'America/Santiago', 'day', '2026-09-06', '2026-09-06T04:00', '2026-09-07T03:00'],
  ['a day with two last hours', 'America/Santiago', 'day', '2026-04-04', '2026-04-04T03:00', '2026-04-05T04:00'],
  ['a month with two first midnights', 'America/Havana', 'month', '2026-11-30', '2026-11-01T04:00', '2026-12-01T05:00'],
  ['a week 45 minutes off the hour', 'Asia/Kathmandu', 'week', '2026-12-20', '2026-12-13T18:15', '2026-12-20T18:15'],
  ['the eve of a skipped day', 'Pacific/Apia', 'day', '2011-12-29', '2011-12-29T10:00', '2011-12-30T10:00'],
])('bounds %s', (_, name, period, date, from, until) => {
  const zone = timeZoneNamed(name);
  const bounds = { from: utc(from), until: utc(until) };
  for (const moment of [readInstant(date, zone), bounds.from, new Date(Date.parse(bounds.until) - 1).toJSON()])
    expect(boundsOf(period, moment, zone)).toEqual(bounds);
});

it.each([
  ['2026-12-25', '2026-12-25T08:00'],
  ['2026-07-01 9pm', '2026-07-02T04:00'],
  ['2026-03-08 2:30', '2026-03-08T10:30'],
  ['2026-11-01 1:30', '2026-11-01T08:30'],
  ['2026-12-25 UTC', '2026-12-25T00:00'],
  ['2026-12-25T09:00Z', '2026-12-25T09:00'],
  ['2026-12-25T09:00+00:00', '2026-12-25T09:00'],
  ['2026-12-25T09:00 01:00', '2026-12-25T08:00'],
  ['9999-12-31T23:59:59', '9999-12-31T23:59:59'],
])('reads %s in California as %s UTC', (typed, instant) => {
  expect(readInstant(typed, timeZoneNamed('America/Los_Angeles'))).toBe(utc(instant));
});

it.each([
  [' australia/sydney ', 'Australia/Sydney'],
  ['America/New York', 'America/New_York'],
  ['Europe/Kyiv', 'Europe/Kyiv'],
  ['Etc/UTC', 'UTC'],
  ['utc', 'UTC'],
  ...['', 'Sydney', 'Mars/Olympus', 'BST', '+05:30', 'UTC+2'].map((typed) => [typed, undefined]),
])('takes "%s" for the zone %s', (typed, name) => {
  expect(readZoneName(typed)?.name).toBe(name);
});

it("has a function's quick clock agree with Intl, in every zone", () => {
  for (const name of ['TZ', 'TABLE_NAME', 'STAGE']) vi.stubEnv(name, 'UTC');
  onTestFinished(() => vi.unstubAllEnvs());
  const moments = [0, 3, 6, 9].map((month) => Date.UTC(2026, month, 5));
  const aliases = ['asia/kolkata', 'US/Pacific', 'Japan', 'Etc/GMT+5', 'EST5EDT'];
  for (const typed of [...Intl.supportedValuesOf('timeZone'), ...aliases]) {
    const { name, id } = readZoneName(typed);
    vi.stubEnv('TIME_ZONE', name);
    vi.stubEnv('TIME_ZONE_ID', id);
    const [quick, intl] = [lambdaRuntime().settings.timeZone, timeZoneNamed(name)];
    const misses = moments.filter((at) => quick.offsetAt(at) !== intl.offsetAt(at));
    expect(misses, typed).toEqual([]);
  }
});
