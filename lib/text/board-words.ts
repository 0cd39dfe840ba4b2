// The words that choose a board, which chat and the command line share.
import { type DayRange, dateAfter, daysIn, MOST_DAYS } from '../model/day-range.js';
import { readInstant } from '../model/instant.js';
import { MOST_ROWS } from '../model/limits.js';
import { dayOf, momentBefore, type Period, timestamp } from '../model/periods.js';
import type { TimeZone } from '../model/time-zone.js';
import type { Hint } from './english.js';

/** What words come to. If they make no sense, a `hint` may say why. */
export type Reading<Argument> =
  { argument: Argument; hint?: undefined } | { argument?: undefined; hint?: Hint | undefined };

export interface BoardWords {
  period: Period | 'year';
  isPrevious?: true;
  /** The date as it was typed. The service reads it in its own time zone. */
  date?: string | undefined;
}

export type BoardAsked = (BoardWords | DayRange) & { limit?: number };

export const PERIOD_WORDS = new Map<string, BoardWords>([
  ['today', { period: 'day' }],
  ['week', { period: 'week' }],
  ['month', { period: 'month' }],
  ['year', { period: 'year' }],
  ['all', { period: 'all' }],
  ['yesterday', { period: 'day', isPrevious: true }],
  ['last week', { period: 'week', isPrevious: true }],
  ['last month', { period: 'month', isPrevious: true }],
  ['last year', { period: 'year', isPrevious: true }],
]);

const OTHER_WORDS = new Map([
  ['', 'week'],
  ['day', 'today'],
  ['daily', 'today'],
  ['weekly', 'week'],
  ['monthly', 'month'],
  ['yearly', 'year'],
  ['all time', 'all'],
  ['alltime', 'all'],
]);

const DATE_ADVICE: Reading<never> = { hint: (say) => say.dateAdvice() };

function readRange(dates: string[], others: string): Reading<DayRange> {
  const [first, last] = dates.map((date) => readInstant(date)?.slice(0, 10) as string);
  const hasTime = dates.some((date) => /[t:]/.test(date));
  if (!first || !last || dates.length > 2 || hasTime || !/^(from ?)?(to|-)?$/.test(others))
    return DATE_ADVICE;
  const range = { since: first, until: dateAfter('day', last) };
  if (last < first) return { hint: (say) => say.datesReversed(`top ${last} ${first}`) };
  if (daysIn(range) > MOST_DAYS) return { hint: (say) => say.tooManyDays };
  return { argument: range };
}

function readPeriod(typed: string[]): Reading<BoardAsked> {
  // Phones turn a hyphen into a dash.
  const words = typed.map((word) => word.replace(/[\u2010-\u2015]/g, '-'));
  const dates = words.filter((word) => /^\d/.test(word) && readInstant(word));
  const others = words.filter((word) => !dates.includes(word)).join(' ');
  if (dates.length > 1) return readRange(dates, others);

  const [date] = dates;
  const name = others.replaceAll('-', ' ').replace(/^this | of$/g, '');
  const asked = PERIOD_WORDS.get(OTHER_WORDS.get(name) ?? name);
  if (!asked) return date || /\d\W\d|\d{4}/.test(others) ? DATE_ADVICE : {};
  if (date && (asked.isPrevious || asked.period === 'all')) return DATE_ADVICE;
  return { argument: { ...asked, date } };
}

export function readBoardWords(words: string[]): Reading<BoardAsked> {
  const at = [0, words.length - 1].find((end) => /^[1-9]\d{0,2}$/.test(words[end] ?? ''));
  const read = readPeriod(words.filter((_, other) => other !== at));
  if (at === undefined || !read.argument) return read;
  return { argument: { ...read.argument, limit: Math.min(Number(words[at]), MOST_ROWS) } };
}

export function boardQuery(
  asked: BoardAsked,
  zone: TimeZone,
  now = timestamp(),
): ({ period: Period; date: string | undefined } | DayRange) & { limit?: number } {
  if ('since' in asked) return asked;
  const { period, isPrevious, date, ...rows } = asked;
  if (period !== 'year')
    return {
      ...rows,
      period,
      date: isPrevious ? dayOf(momentBefore(period, now, zone), zone) : date,
    };
  const day = dayOf((date && readInstant(date, zone)) || now, zone);
  const year = Number(day.slice(0, 4)) - (isPrevious ? 1 : 0);
  return { ...rows, since: `${year}-01-01`, until: `${year + 1}-01-01` };
}
