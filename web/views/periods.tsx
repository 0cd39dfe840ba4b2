import type { VNode } from 'preact';
import { readInstant } from '../../lib/model/instant.js';
import {
  boundsOf,
  dayOf,
  momentBefore,
  PERIODS,
  type Period,
  timestamp,
} from '../../lib/model/periods.js';
import { UTC, wallClock } from '../../lib/model/time-zone.js';
import { instantOf } from '../state/address.js';
import { board, date, period } from '../state/figures.js';
import { view } from '../state/navigation.js';
import { zone } from '../state/settings.js';
import { Link } from './link.js';

const TABS: Record<Period, string> = { day: 'Day', week: 'Week', month: 'Month', all: 'All time' };

const RECENT = {
  day: ['Today', 'Yesterday'],
  week: ['This week', 'Last week'],
  month: ['This month', 'Last month'],
} as const;

const DAYS = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });
const MONTH = new Intl.DateTimeFormat(undefined, {
  year: 'numeric',
  month: 'long',
  timeZone: 'UTC',
});

/** A moment as the service's zone shows it, written as UTC, so that this file can work in UTC. */
const onCalendar = (moment?: string | null): string => wallClock(moment ?? timestamp(), zone.value);
const currentStart = (kind: Period): string | null => boundsOf(kind, onCalendar(), UTC).from;

/** "This week" or, for a period that has no such name, its dates. */
export function periodName(kind: Period, moment: string | null): string {
  const { from, until } = boundsOf(kind, onCalendar(moment), UTC);
  if (kind === 'all' || !from || !until) return TABS.all;
  const [current, previous] = RECENT[kind];
  if (from === currentStart(kind)) return current;
  if (until === currentStart(kind)) return previous;
  const first = Date.parse(from);
  return kind === 'month' ? MONTH.format(first) : DAYS.formatRange(first, Date.parse(until) - 1);
}

function Steps({ kind }: { kind: Exclude<Period, 'all'> }): VNode {
  // Without a date, the board's own `from` is used, since the browser's clock may be wrong.
  const moment = instantOf(date.value) ?? board.state.value.answer?.from ?? timestamp();
  const earlier = boundsOf(kind, momentBefore(kind, onCalendar(moment), UTC), UTC).from as string;
  const later = boundsOf(kind, onCalendar(moment), UTC).until as string;
  // The current period has no date in the address, so that a bookmark of it stays current.
  const laterDate = later === currentStart(kind) ? undefined : dayOf(later, UTC);
  const base = { ...view.value, period: kind };
  return (
    <div class="steps">
      {readInstant(earlier) && (
        <Link id="earlier" to={{ ...base, date: dayOf(earlier, UTC) }} data-repeats>
          Earlier
        </Link>
      )}
      <strong id="period-name">{periodName(kind, moment)}</strong>
      {date.value && Date.parse(later) <= Date.parse(onCalendar()) && (
        <Link id="later" to={{ ...base, date: laterDate }} data-repeats>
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
  return (
    <nav id="periods" aria-label="Period" tabindex={-1} onClickCapture={holdBoardHeight}>
      <div class="tabs">
        {PERIODS.map((kind) => (
          <Link
            key={kind}
            id={`period-${kind}`}
            to={{ ...view.value, period: kind, date: undefined }}
            aria-current={kind === period.value}
          >
            {TABS[kind]}
          </Link>
        ))}
      </div>
      {period.value !== 'all' && <Steps kind={period.value} />}
    </nav>
  );
}
