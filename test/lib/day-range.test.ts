import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dateAfter, periodsIn } from '../../lib/model/day-range.js';
import { boundsOf } from '../../lib/model/periods.js';
import { UTC } from '../../lib/model/time-zone.js';

const dateOf = (day) => new Date(Date.UTC(2023, 0, day)).toISOString().slice(0, 10);

it('covers any range exactly, with at most 40 whole periods', () => {
  fc.assert(
    fc.property(fc.nat(3000), fc.integer({ min: 1, max: 366 }), (first, days) => {
      const range = { since: dateOf(first), until: dateOf(first + days) };
      const periods = periodsIn(range);
      let reached = range.since;
      for (const { period, date } of periods) {
        expect([date, boundsOf(period, date, UTC).from.slice(0, 10)]).toEqual([reached, reached]);
        reached = dateAfter(period, date);
      }
      expect([reached, periods.length <= 40]).toEqual([range.until, true]);
    }),
    { numRuns: 300 },
  );
});
