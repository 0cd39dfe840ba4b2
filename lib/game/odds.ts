import { judgeThrow, MAX_THROWS, TOTALS } from './rules.js';

export interface Odds {
  win: number;
  lose: number;
  undecided: number;
  /** Throws in an average game. */
  meanRolls: number;
  /** The chance of each total, "2" to "12", on one throw. */
  totalProbabilities: Record<string, number>;
}

const chanceOf = (total: number): number => (6 - Math.abs(total - 7)) / 36;

/** The exact odds, found by following every total through the rules. */
export function computeOdds(): Odds {
  const odds = { win: 0, lose: 0, undecided: 0, meanRolls: 0 };
  let chanceByGoal = new Map<number | null, number>([[null, 1]]);

  for (let throws = 0; throws < MAX_THROWS; throws++) {
    const stillPlaying = new Map<number | null, number>();
    for (const [goal, reached] of chanceByGoal) {
      odds.meanRolls += reached;
      for (const total of TOTALS) {
        const chance = reached * chanceOf(total);
        const outcome = judgeThrow(total, goal);
        if (outcome !== 'undecided') odds[outcome] += chance;
        else stillPlaying.set(goal ?? total, (stillPlaying.get(goal ?? total) ?? 0) + chance);
      }
    }
    chanceByGoal = stillPlaying;
  }
  for (const chance of chanceByGoal.values()) odds.undecided += chance;

  const totalProbabilities = Object.fromEntries(TOTALS.map((total) => [total, chanceOf(total)]));
  return { ...odds, totalProbabilities };
}

export interface TotalShare {
  total: string;
  times: number;
  /** `times` as a fraction of all the throws. */
  share: number;
  /** The share that fair dice tend to. */
  fair: number;
}

/** How often each total was thrown, beside its exact odds. */
export function compareTotals(totals: Record<string, number>): {
  throws: number;
  shares: TotalShare[];
} {
  const throws = Object.values(totals).reduce((sum, times) => sum + times, 0);
  const shares = TOTALS.map((total) => {
    const times = totals[total] ?? 0;
    return { total: String(total), times, share: times / throws, fair: chanceOf(total) };
  });
  return { throws, shares };
}

/** The win rates that fair dice stay between at least 19 times in 20, by the exact binomial. */
export function fairWinRates(games: number): { low: number; high: number } {
  const { win } = computeOdds();
  // In logarithms, because the chance of no wins underflows after a thousand games.
  let logChance = games * Math.log(1 - win);
  let cumulative = Math.exp(logChance);
  let wins = 0;
  const winsAt = (quantile: number): number => {
    while (cumulative < quantile && wins < games) {
      logChance += Math.log(((games - wins) / (wins + 1)) * (win / (1 - win)));
      cumulative += Math.exp(logChance);
      wins++;
    }
    return wins;
  };
  return { low: winsAt(0.025) / games, high: winsAt(0.975) / games };
}

/** Whether a win rate lies within what `fairWinRates` gave. */
export const isUsual = (rate: number, { low, high }: { low: number; high: number }): boolean =>
  rate >= low && rate <= high;
