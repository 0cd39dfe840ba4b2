// The plays that have no result: those that failed, are overdue, or were cut off by a reload.
import { type Attempt, isSameSeat } from '../../lib/client/verified-play.js';
import { computed, signal } from '../libraries.js';
import { stored } from '../stored.js';
import { mayPlayIn } from './keys.js';

export type Seat = { room: string; player?: string };

export interface Setback {
  seat: Seat;
  why: string;
  isFinal?: boolean;
  isEarlier?: boolean;
}

/** Play in its seat still finishes one that is dismissed. */
export const unfinished = stored<(Attempt & { isDismissed?: true })[]>('attempts', []);

/** The latest play's, until the next Play or Dismiss. */
export const failure = stored<Setback | null>('failure', null);

/** The play that is running. It has a `why` once its answer is overdue. */
export const playing = signal<{ seat: Seat; why?: string } | undefined>(undefined);

export const wasSent = (seat: Seat): boolean =>
  unfinished.value.some((attempt) => isSameSeat(attempt.seat, seat));

export const setbacks = computed((): Setback[] => {
  if (playing.value) return playing.value.why ? [playing.value as Setback] : [];
  const latest = failure.value ? [failure.value] : [];
  const earlier = unfinished.value
    .flatMap(({ seat, isDismissed }) => (isDismissed ? [] : (seat as Seat)))
    .filter((seat) => mayPlayIn(seat.room) && !latest.some((one) => isSameSeat(one.seat, seat)));
  const why = 'An earlier game was interrupted.';
  return [...latest, ...earlier.map((seat) => ({ seat, why, isEarlier: true }))];
});

export function dismiss(seat: Seat): void {
  if (failure.value && isSameSeat(failure.value.seat, seat)) failure.value = null;
  unfinished.value = unfinished.value.map((attempt) =>
    isSameSeat(attempt.seat, seat) ? { ...attempt, isDismissed: true } : attempt,
  );
}
