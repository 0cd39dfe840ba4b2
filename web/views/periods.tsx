import { dateAfter, MOST_DAYS } from '../../lib/model/day-range.js';
import { type BoundedPeriod, PERIODS, type Period, timestamp } from '../../lib/model/periods.js';
import { dayBefore, firstDate, rangeOf, wording } from '../calendar.js';
import { periodOf, type View } from '../state/address.js';
import { view, zone, zoneName } from '../state/show.js';
import { daysInWords } from './dates.js';
import { Link } from './link.js';

const TABS: Record<Period, string> = { day: 'Day', week: 'Week', month: 'Month', all: 'All time' };

const RECENT = {
  day: ['Today', 'Yesterday'],
  week: ['This week', 'Last week'],
  month: ['This month', 'Last month'],
} as const;

const month = wording({ year: 'numeric', month: 'long' });

/** "This week" or, for a board that has no such name, its dates. */
export function boardName(view: View): string {
  const [kind, range] = [periodOf(view), rangeOf(view, zone.value)];
  if (range) return daysInWords(range.since, range.until);
  if (kind === 'all') return TABS.all;
  const [first, current] = [view.date, timestamp()].map((at) => firstDate(kind, zone.value, at));
  if (!first || first === current) return RECENT[kind][0];
  const next = dateAfter(kind, first);
  if (next === current) return RECENT[kind][1];
  return kind === 'month' ? month(first) : daysInWords(first, next);
}

function Steps({ period, now }: { period: BoundedPeriod; now: string }): VNode {
  // Without the zone, a step would be a guess.
  const current = zoneName.value && firstDate(period, zone.value, now);
  const first = firstDate(period, zone.value, view.value.date) ?? current;
  const earlier = current && first && firstDate(period, zone.value, dayBefore(first));
  const later = current && first && first < current && dateAfter(period, first);
  // The current period has no date in the address, so that a bookmark of it stays current.
  const step = (label: string, date: string): VNode => (
    <Link id={label.toLowerCase()} to={{ period, date: date === current ? '' : date }} data-repeats>
      {label}
    </Link>
  );
  return (
    <div class="steps">
      {earlier && step('Earlier', earlier)}
      <strong id="period-name">{boardName(view.value)}</strong>
      {later && step('Later', later)}
    </div>
  );
}

/** Keeps the board's height. A shorter page would scroll, and move these links between taps. */
function holdBoardHeight(): void {
  const panel = document.getElementById('leaderboard') as HTMLElement;
  const { top, height } = panel.getBoundingClientRect();
  panel.style.minHeight = `${Math.min(height, innerHeight - top)}px`;
}

export function Periods({ now }: { now: string }): VNode {
  const period = periodOf(view.value);
  // Both dates choose the board, and they are History's too, so no period quietly replaces them.
  if (rangeOf(view.value, zone.value)) {
    return (
      <p id="range" class="lead">
        <strong id="period-name">{boardName(view.value)}</strong>
        <Link id="no-dates" to={{ since: '', until: '' }} reveals="leaderboard-card">
          Clear the dates to choose a period
        </Link>
      </p>
    );
  }
  return (
    <nav id="periods" aria-label="Period" tabindex={-1} onClickCapture={holdBoardHeight}>
      <div class="tabs">
        {PERIODS.map((id) => (
          <Link key={id} id={id} to={{ period: id, date: '' }} aria-current={id === period}>
            {TABS[id]}
          </Link>
        ))}
      </div>
      {period !== 'all' && <Steps period={period} now={now} />}
      {view.value.since && view.value.until && (
        <p class="note">
          From and To choose the board only if they cover 1 to {MOST_DAYS} whole days.
        </p>
      )}
    </nav>
  );
}
