import type { Stats } from '../../model/types.js';
import { hasScope } from './faults.js';
import { room, view } from './navigation.js';
import { resource } from './resource.js';
import { shaped } from './shapes.js';

export const record = resource(
  () => (hasScope.value ? { room: room.value, player: view.value.player } : undefined),
  async (client, scope): Promise<Stats> =>
    shaped(await client.stats(scope), { games: 0, wins: 0, bestStreak: 0, totals: {} }),
);
