import { TOTALS } from '../../../lib/game/rules.js';
import type { Stats } from '../../../lib/model/types.js';
import { statsAnswer } from '../schemas/answers.js';
import { type Scope, statsKey } from '../store/keys.js';
import type { Fold } from './fold.js';

export const statsFold = (scope: Scope): Fold<Stats> => ({
  key: statsKey(scope),
  stretch: scope,
  empty: () => ({
    games: 0,
    wins: 0,
    losses: 0,
    undecided: 0,
    winRate: null,
    currentStreak: 0,
    bestStreak: 0,
    totals: Object.fromEntries(TOTALS.map((total) => [total, 0])),
  }),
  add(stats, { outcome, rolls }) {
    stats.games++;
    if (outcome === 'win') stats.wins++;
    else if (outcome === 'lose') stats.losses++;
    else stats.undecided++;
    stats.winRate = stats.wins / stats.games;
    stats.currentStreak = outcome === 'win' ? stats.currentStreak + 1 : 0;
    stats.bestStreak = Math.max(stats.bestStreak, stats.currentStreak);
    for (const [first, second] of rolls) {
      stats.totals[first + second] = (stats.totals[first + second] ?? 0) + 1;
    }
  },
  attribute: 'stats',
  write: (stats) => JSON.stringify(stats),
  read: (text) => statsAnswer.parse(JSON.parse(text)),
});
