import * as z from 'zod/mini';
import { type DayRange, daysIn, MOST_DAYS, wholeDay } from '../../../lib/model/day-range.js';
import { readInstant } from '../../../lib/model/instant.js';
import { DAILY_LIMIT, PERIODS } from '../../../lib/model/periods.js';
import type { TimeZone } from '../../../lib/model/time-zone.js';
import type { Leaderboard } from '../../../lib/model/types.js';
import { PLACES, periodBoard, rangeBoard } from '../counting/boards.js';
import { answer, instant, standingAnswer, tally } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { invalidField } from '../schemas/validate.js';
import { operation } from './operation.js';

function checkedDay(name: string, typed: string | undefined, zone: TimeZone): string {
  if (!typed) throw invalidField(name, 'is missing: a board takes both "since" and "until"');
  const day = wholeDay(typed, zone);
  if (day) return day;
  const rule = `must be a date without a time of day: a board covers whole days in ${zone.name}`;
  throw invalidField(name, rule);
}

function checkedRange({ since, until }: Partial<DayRange>, zone: TimeZone): DayRange {
  const range = {
    since: checkedDay('since', since, zone),
    until: checkedDay('until', until, zone),
  };
  const days = daysIn(range);
  if (days < 1)
    throw invalidField('since', 'must be before "until", which is the day after the last');
  if (days > MOST_DAYS)
    throw invalidField('until', `must be at most ${MOST_DAYS} days after "since"`);
  return range;
}

export const leaderboard = operation({
  summary: `Rank a room's players by wins in a period, or from "since" to "until". Each player's first ${DAILY_LIMIT} games of a day count`,
  right: 'read',
  input: () =>
    z.strictObject({
      ...field.scope,
      period: z.optional(
        field.choice(
          PERIODS,
          'In the service\'s time zone. A week begins on Monday, and is the default. For a year, give "since" and "until".',
        ),
      ),
      date: z.optional(field.date),
      since: z.optional(field.firstDay),
      until: z.optional(field.dayAfterLast),
      limit: z.optional(field.limit(`How many players to list, by default ${PLACES}.`)),
    }),
  output: answer<Leaderboard>('Leaderboard', () =>
    z.object({
      period: z.enum([...PERIODS, 'range']),
      from: z.nullable(instant()),
      until: z.nullable(instant()),
      timeZone: z.string(),
      dailyLimit: tally(),
      players: z.array(standingAnswer),
      moreTied: tally(),
      playerCount: tally(),
      gamesCounted: tally(),
      standing: z.nullable(standingAnswer),
    }),
  ),
  http: { method: 'GET', path: '/leaderboard', errors: ['too_many_players', 'stats_pending'] },
  tool: { name: 'get_leaderboard', title: 'Rank players' },
  run({ table, settings: { timeZone } }, { period, date, since, until, ...asked }) {
    if (since || until) {
      if (period || date)
        throw invalidField(period ? 'period' : 'date', 'cannot go with "since" and "until"');
      return rangeBoard(table, timeZone, { ...asked, ...checkedRange({ since, until }, timeZone) });
    }
    const moment = date && readInstant(date, timeZone);
    return periodBoard(table, timeZone, { ...asked, period: period ?? 'week', date: moment });
  },
});
