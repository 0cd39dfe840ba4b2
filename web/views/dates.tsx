import { wholeDay } from '../../lib/model/day-range.js';
import { dayBefore, rangeOf, wording } from '../calendar.js';
import type { View } from '../state/address.js';
import { errorsOf } from '../state/filters.js';
import { zone } from '../state/show.js';
import { Link } from './link.js';

const days = wording({ dateStyle: 'medium' });

/** The days from one date up to, but not including, another. */
export const daysInWords = (since: string, until: string): string => days(since, dayBefore(until));

/** A bound with a time of day is given as the address has it. */
function boundsInWords({ since, until }: View): string {
  const [first, next] = [wholeDay(since, zone.value), wholeDay(until, zone.value)];
  const from = since && `from ${first ? days(first) : since}`;
  const to = until && (next ? `to ${days(dayBefore(next))}` : `before ${until}`);
  return `Games ${[from, to].filter(Boolean).join(' ')}`;
}

/** Which dates the page covers. On a phone, their boxes are out of sight or folded away. */
export function Dates({ view }: { view: View }): VNode | null {
  const errors = errorsOf(view);
  if (!(view.since || view.until) || errors.since || errors.until) return null;
  const range = rangeOf(view, zone.value);
  return (
    <div id="dates" class="lead">
      <strong>{range ? daysInWords(range.since, range.until) : boundsInWords(view)}</strong>
      {range && !view.player && (
        <Link id="standings" reveals="leaderboard-card">
          Standings
        </Link>
      )}
      <Link id="all-dates" to={{ since: '', until: '' }}>
        All dates
      </Link>
      <p class="note">The record is still for all time.</p>
    </div>
  );
}
