// The record and the board of the address's room and player.

import type { BoardQuery } from '../../lib/client/client.js';
import type { Leaderboard } from '../../lib/model/types.js';
import { scope } from './box-errors.js';
import { date, learnTime, now, period, range } from './calendar.js';
import { reload } from './refresh.js';
import { resource } from './resource.js';
import { learnZone } from './settings.js';
import { shaped } from './shapes.js';

export const record = resource(
  () => scope.value,
  async (client, query) =>
    shaped(await client.stats(query), { games: 0, wins: 0, bestStreak: 0, totals: {} }),
);

export const board = resource<BoardQuery, Leaderboard>(
  () =>
    scope.value && {
      ...scope.value,
      ...(range.value ?? { period: period.value, date: date.value }),
    },
  async (client, query) => {
    const answer = await client.leaderboard(query);
    learnZone(answer);
    if (query.period && !query.date) learnTime(answer.from);
    return shaped(answer, { period: 'all', players: [], playerCount: 0 });
  },
);

/** The bounds on the wait between asking a service that is not yet in the next period. */
const SOONEST_MS = 2000;
const LATEST_MS = 60_000;

let reloadedAt = 0;

// A board without a date goes on to the next period. Only the service's clock decides when, so the
// page asks from the moment that its own clock suggests, less and less often.
now.subscribe((moment) => {
  const { lastKnown, isLoading } = board.state.value;
  const until = !isLoading && lastKnown?.until;
  if (!until || moment < until || date.value || range.value || document.hidden) return;
  const overdueMs = reloadedAt - Date.parse(until);
  if (Date.now() - reloadedAt < Math.min(Math.max(overdueMs, SOONEST_MS), LATEST_MS)) return;
  reloadedAt = Date.now();
  reload();
});
