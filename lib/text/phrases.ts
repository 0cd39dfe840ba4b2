// Wording that chat, the page and the command line share.
import type { GameResult } from '../game/rules.js';
import type { Stats } from '../model/types.js';

export function percent(fraction: number, digits = 1): string {
  return `${(100 * fraction).toFixed(digits)}%`;
}

export function figure(amount: number): string {
  // Formatting by locale would load data that a cold start has no time for.
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 game", "1,000 games". */
export function count(amount: number, noun: string): string {
  return `${figure(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function keepingLine(keepDays: number | null): string {
  return keepDays
    ? `Games are kept for ${count(keepDays, 'day')}, and deleted within two more.`
    : 'Games are kept until the operator deletes them.';
}

/** How a game ended, as a clause: "made the goal of 8 on throw 3". */
export function howItEnded({ outcome, goal, rolls, score }: GameResult): string {
  if (goal === null) return `threw ${score[0]} on the first throw`;
  if (outcome === 'win') return `made the goal of ${goal} on throw ${rolls.length}`;
  if (outcome === 'lose') return `threw a 7 before the goal of ${goal}`;
  return `threw neither the goal of ${goal} nor a 7 in ${rolls.length} throws`;
}

export function recordLines(stats: Stats): string[] {
  const { games, wins, losses, undecided, winRate } = stats;
  if (winRate === null) return ['No games yet.'];
  return [
    `${count(games, 'game')}: ${figure(wins)} won, ${figure(losses)} lost, ${figure(undecided)} undecided`,
    `Win rate: ${percent(winRate)}`,
    `Winning streak: ${stats.currentStreak} now, ${stats.bestStreak} at best`,
  ];
}

export function fairRangeLine({ low, high }: { low: number; high: number }): string {
  return `Usual win rate for fair dice: ${percent(low)} to ${percent(high)}`;
}
