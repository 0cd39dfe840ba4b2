// The record and the board of the address's room and player.
import { readInstant } from '../../lib/model/instant.js';
import { dayOf, timestamp } from '../../lib/model/periods.js';
import { computed, signal } from '../libraries.js';
import { periodOf } from './address.js';
import { scope } from './box-errors.js';
import { view } from './navigation.js';
import { resource } from './resource.js';
import { zone } from './settings.js';
import { shaped } from './shapes.js';

export const record = resource(
  () => scope.value,
  async (client, query) =>
    shaped(await client.stats(query), { games: 0, wins: 0, bestStreak: 0, totals: {} }),
);

// No input could show an error for these two, so a bad value in the URL falls back to the default.
export const period = computed(() => periodOf(view.value));
export const date = computed(() => readInstant(view.value.date ?? '') && view.value.date);

const now = signal(timestamp());
function tick(): void {
  now.value = timestamp();
}
setInterval(tick, 1000);
// On a phone that has just woken, a tap can come before the timer's next tick.
addEventListener('pointerdown', tick);

/** Part of the board's query, so that it reloads at midnight, when a new period may begin. */
const today = computed(() => dayOf(now.value, zone.value));

export const board = resource(
  () => scope.value && { ...scope.value, period: period.value, date: date.value, on: today.value },
  async (client, { on: _, ...query }) =>
    shaped(await client.leaderboard(query), { period: 'all', players: [], playerCount: 0 }),
);
