import * as z from 'zod/mini';
import { type DayRange, daysIn, MOST_DAYS } from '../../../lib/model/day-range.js';
import { boundsOf, DAILY_LIMIT, dayOf, PERIODS } from '../../../lib/model/periods.js';
import type { TimeZone } from '../../../lib/model/time-zone.js';
import type { Board, Leaderboard } from '../../../lib/model/types.js';
import { latestBoard, PLACES, periodBoard, rangeBoard } from '../counting/boards.js';
import { answer, fraction, instant, tally, textOrNull } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { invalidField } from '../schemas/validate.js';
import { operation } from './operation.js';

function wholeDay(name: string, moment: string | undefined, zone: TimeZone): string {
  if (!moment) throw invalidField(name, 'is missing: a board takes both "since" and "until"');
  if (moment === boundsOf('day', moment, zone).from) return dayOf(moment, zone);
  throw invalidField(
    name,
    `must be a date without a time of day: a board covers whole days in ${zone.name}`,
  );
}

function checkedRange({ since, until }: Partial<DayRange>, zone: TimeZone): DayRange {
  const range = { since: wholeDay('since', since, zone), until: wholeDay('until', until, zone) };
  const days = daysIn(range);
  if (days < 1)
    throw invalidField('since', 'must be before "until", which is the day after the last');
  if (days > MOST_DAYS)
    throw invalidField('until', `must be at most ${MOST_DAYS} days after "since"`);
  return range;
}

export const leaderboard = operation({
  name: 'leaderboard',
  summary: `Rank a room's players by wins in a period, or from "since" to "until". Each player's first ${DAILY_LIMIT} games of a day count. With no field but the room, it ranks the latest 1,000 games instead`,
  right: 'read',
  input: () =>
    z.strictObject({
      ...field.scope,
      period: z.optional(
        field.choice(
          PERIODS,
          'In the service\'s time zone. A week begins on Monday, and is the default beside a date, player or limit. For a year, give "since" and "until".',
        ),
      ),
      date: z.optional(field.date),
      since: z.optional(field.firstDay),
      until: z.optional(field.dayAfterLast),
      limit: z.optional(field.limit(`How many players to list, by default ${PLACES}.`)),
    }),
  // One schema for both kinds of board, since an MCP tool's answer has to be one object.
  output: answer<Leaderboard & Partial<Omit<Board, 'players'>>>('Leaderboard', () => {
    const row = {
      player: z.string(),
      displayName: textOrNull(),
      games: tally(),
      wins: tally(),
      winRate: fraction(),
    };
    const bound = z.optional(z.nullable(instant()));
    return z.object({
      period: z.optional(z.enum(PERIODS)),
      from: bound,
      until: bound,
      timeZone: z.optional(z.string()),
      dailyLimit: z.optional(tally()),
      players: z.array(z.object({ rank: z.optional(tally()), ...row })),
      moreTied: z.optional(tally()),
      playerCount: z.optional(tally()),
      gamesCounted: tally(),
      standing: z.optional(z.nullable(z.object({ rank: tally(), ...row }))),
    });
  }),
  http: { method: 'GET', path: '/leaderboard', errors: ['too_many_players', 'stats_pending'] },
  tool: { name: 'get_leaderboard', title: 'Rank players' },
  run({ table, settings: { timeZone } }, { period, date, since, until, ...asked }) {
    if (since || until) {
      if (period || date)
        throw invalidField(period ? 'period' : 'date', 'cannot go with "since" and "until"');
      return rangeBoard(table, timeZone, { ...asked, ...checkedRange({ since, until }, timeZone) });
    }
    if (!period && !date && !asked.player && !asked.limit) return latestBoard(table, asked.room);
    return periodBoard(table, timeZone, { ...asked, period: period ?? 'week', date });
  },
});
