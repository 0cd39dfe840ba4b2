import type { VNode } from 'preact';
import { dateAfter } from '../../lib/model/day-range.js';
import { readInstant } from '../../lib/model/instant.js';
import {
  boundsOf,
  dayOf,
  momentBefore,
  noonAfter,
  PERIODS,
  type Period,
} from '../../lib/model/periods.js';
import { UTC } from '../../lib/model/time-zone.js';
import { date, period, range, today } from '../state/calendar.js';
import { board } from '../state/figures.js';
import { view } from '../state/navigation.js';
import { zone, zoneName } from '../state/settings.js';
import { daysInWords } from './dates.js';
import { Link } from './link.js';

type Stepped = Exclude<Period, 'all'>;

const TABS: Record<Period, string> = { day: 'Day', week: 'Week', month: 'Month', all: 'All time' };

const RECENT = {
  day: ['Today', 'Yesterday'],
  week: ['This week', 'Last week'],
  month: ['This month', 'Last month'],
} as const;

const MONTH = new Intl.DateTimeFormat(undefined, {
  year: 'numeric',
  month: 'long',
  timeZone: 'UTC',
});

/** The first date of the period that holds a day. Dates have no zone, so UTC serves. */
const firstDate = (kind: Stepped, day: string): string =>
  dayOf(boundsOf(kind, day, UTC).from as string, UTC);

const currentStart = (kind: Stepped): string | undefined =>
  today.value && firstDate(kind, today.value);

/** "This week" or, for a board that has no such name, its dates. */
export function boardName(): string {
  const kind = period.value;
  if (range.value) return daysInWords(range.value.since, range.value.until);
  if (kind === 'all') return TABS.all;
  const [current, previous] = RECENT[kind];
  // Without a date, the service gives its current period, whatever this device's clock says. But a
  // board that could not be loaded again may have closed since.
  const day = date.value ?? (board.state.value.error ? dayOnBoard() : undefined);
  if (!day) return current;
  const [first, next] = [firstDate(kind, day), dateAfter(kind, day)];
  const start = currentStart(kind);
  if (first === start) return current;
  if (next === start) return previous;
  return kind === 'month' ? MONTH.format(Date.parse(first)) : daysInWords(first, next);
}

/** A date in the board's period. Undefined while that would take a guess at the zone. */
function dayOnBoard(): string | undefined {
  const { answer, lastKnown, error } = board.state.value;
  const from = zoneName.value && (error ? lastKnown : answer)?.from;
  return date.value ?? (from ? dayOf(noonAfter(from), zone.value) : today.value);
}

function Steps({ kind }: { kind: Stepped }): VNode {
  const day = dayOnBoard();
  const earlier = day && firstDate(kind, momentBefore(kind, day, UTC));
  const later = date.value && dateAfter(kind, date.value);
  const start = currentStart(kind);
  const base = { ...view.value, period: kind };
  return (
    <div class="steps">
      {earlier && readInstant(earlier) && (
        <Link id="earlier" to={{ ...base, date: earlier }} data-repeats>
          Earlier
        </Link>
      )}
      <strong id="period-name">{boardName()}</strong>
      {later && start && Date.parse(later) <= Date.parse(start) && (
        // The current period has no date in the address, so that a bookmark of it stays current.
        <Link id="later" to={{ ...base, date: later === start ? undefined : later }} data-repeats>
          Later
        </Link>
      )}
    </div>
  );
}

/** Keeps the board's height. A shorter page would scroll, and move these links between taps. */
function holdBoardHeight(): void {
  const panel = document.getElementById('leaderboard');
  if (!panel) return;
  const { top, height } = panel.getBoundingClientRect();
  panel.style.minHeight = `${Math.min(height, innerHeight - top)}px`;
}

export function Periods(): VNode {
  // Both dates would choose the board, so a period's link leaves them behind.
  const base = range.value ? { ...view.value, since: undefined, until: undefined } : view.value;
  return (
    <nav id="periods" aria-label="Period" tabindex={-1} onClickCapture={holdBoardHeight}>
      <div class="tabs">
        {PERIODS.map((kind) => (
          <Link
            key={kind}
            id={`period-${kind}`}
            to={{ ...base, period: kind, date: undefined }}
            aria-current={!range.value && kind === period.value}
          >
            {TABS[kind]}
          </Link>
        ))}
      </div>
      {range.value ? (
        <div class="steps">
          <strong id="period-name">{boardName()}</strong>
        </div>
      ) : (
        period.value !== 'all' && <Steps kind={period.value} />
      )}
    </nav>
  );
}
