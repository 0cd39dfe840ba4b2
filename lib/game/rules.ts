/**
 * The slots in the score array, and so the most throws in a game. It is part of the stored format:
 * with another number, stored games would fail their import and their proofs.
 */
export const MAX_THROWS = 20;

export const TOTALS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export const OUTCOMES = ['win', 'lose', 'undecided'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The faces of one throw. */
export type Roll = [first: number, second: number];

export interface GameResult {
  outcome: Outcome;
  /** Null when the first throw settled the game. */
  goal: number | null;
  rolls: Roll[];
  /** Each throw's total, then zeros, in 20 slots. */
  score: number[];
}

/** What one throw decides. `goal` is null on the first throw. */
export function judgeThrow(total: number, goal: number | null): Outcome {
  if (goal === null) {
    if (total === 7 || total === 11) return 'win';
    return total === 2 || total === 3 || total === 12 ? 'lose' : 'undecided';
  }
  if (total === goal) return 'win';
  return total === 7 ? 'lose' : 'undecided';
}
