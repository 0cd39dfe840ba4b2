import type { ServiceError } from '../../../lib/model/service-error.js';
import type { TimeZone } from '../../../lib/model/time-zone.js';
import type { Range } from '../store/history.js';
import type { GameSummary } from '../store/items/game.js';

/**
 * A game this old is settled: no other can still appear before it. The minute covers a write of up
 * to ten seconds, the index's lag and the difference between the functions' clocks.
 */
export const SETTLING_MS = 60_000;

/** The milliseconds until `time` is `SETTLING_MS` old, or 0 if it is that far from now already. */
export function timeToSettle(time = 0): number {
  const age = Date.now() - time;
  return Math.abs(age) < SETTLING_MS ? SETTLING_MS - age : 0;
}

/** A way of counting a stretch of history, oldest game first. */
export interface Fold<State> {
  key: string;
  stretch: Omit<Range, 'order' | 'limit'>;
  /** Set if the count depends on where days begin. A checkpoint from another zone is ignored. */
  timeZone?: TimeZone;
  empty(): State;
  add(state: State, game: GameSummary): void;
  /** The checkpoint's attribute that holds the state, as text. */
  attribute: 'stats' | 'tallies';
  write(state: State): string;
  read(text: string): State;
  /** For a state that grows with the number of players. */
  growth?: {
    /** Divides a state into `PARTS` states, with each player in the one that `partOf` gives. */
    split(state: State): State[];
    isFull(parts: State[]): boolean;
    tooLarge(): ServiceError;
  };
}
