// The figures and dates within sentences. Intl's formatters load data that a cold start has no time for.
import type { GameResult, Outcome } from '../game/rules.js';

export function percent(fraction: number, digits = 1, point = '.'): string {
  return `${(100 * fraction).toFixed(digits).replace('.', point)}%`;
}

export function figure(amount: number, separator = ','): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, separator);
}

/** "1 game", "1,000 games". */
export function count(amount: number, noun: string): string {
  return `${figure(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** A date's parts. Weekdays count from Sunday, and months from January, as 0. */
export type Day = Record<'weekday' | 'day' | 'month' | 'year', number>;

export function partsOf(wallTime: string): Day {
  const date = new Date(wallTime);
  return {
    weekday: date.getUTCDay(),
    day: date.getUTCDate(),
    month: date.getUTCMonth(),
    year: date.getUTCFullYear(),
  };
}

export const endingOf = ({
  outcome,
  goal,
}: GameResult): Outcome | 'win at once' | 'lose at once' =>
  goal !== null ? outcome : outcome === 'win' ? 'win at once' : 'lose at once';
