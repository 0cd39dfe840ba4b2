import type { VNode } from 'preact';
import { DAY_MS } from '../../lib/model/time-zone.js';
import { addressErrors } from '../state/box-errors.js';
import { isDateBox } from '../state/boxes.js';
import { dayIn, range } from '../state/calendar.js';
import { view } from '../state/navigation.js';
import { Link } from './link.js';

const DAYS = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

/** The days from one date up to, but not including, another. */
export const daysInWords = (since: string, until: string): string =>
  DAYS.formatRange(Date.parse(since), Date.parse(until) - DAY_MS);

/** A bound with a time of day is given as the address has it. */
function boundsInWords(): string {
  const { since, until } = view.value;
  const dayBy = (text: string, shiftMs: number): string =>
    DAYS.format(Date.parse(dayIn(text) as string) + shiftMs);
  const from = since && `from ${isDateBox('since') ? dayBy(since, 0) : since}`;
  const to = until && (isDateBox('until') ? `to ${dayBy(until, -DAY_MS)}` : `before ${until}`);
  return `Games ${[from, to].filter(Boolean).join(' ')}`;
}

/** Which dates the page covers. On a phone, their boxes are out of sight or folded away. */
export function Dates(): VNode | null {
  const { since, until, player } = view.value;
  if (!(since || until) || addressErrors.value.since || addressErrors.value.until) return null;
  return (
    <div id="dates" class="lead">
      <strong>
        {range.value ? daysInWords(range.value.since, range.value.until) : boundsInWords()}
      </strong>
      {range.value && !player && (
        <Link id="standings" to={view.value} reveals="leaderboard-card">
          Standings
        </Link>
      )}
      <Link id="all-dates" to={{ ...view.value, since: undefined, until: undefined }}>
        All dates
      </Link>
      <p class="note">The record is still for all time.</p>
    </div>
  );
}
