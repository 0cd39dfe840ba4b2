import { readInstant } from '../../model/instant.js';
import type { PeriodLeaderboard } from '../../model/types.js';
import { computed } from '../libraries.js';
import { periodOf } from './address.js';
import { hasScope } from './faults.js';
import { room, view } from './navigation.js';
import { resource } from './resource.js';
import { shaped } from './shapes.js';
import { noteZone } from './zone.js';

// No box holds these two, so an address that garbles them gets this week.
export const period = computed(() => periodOf(view.value));
export const date = computed(() => readInstant(view.value.date ?? '') && view.value.date);

export const board = resource(
  () =>
    hasScope.value
      ? { room: room.value, player: view.value.player, period: period.value, date: date.value }
      : undefined,
  async (client, query): Promise<PeriodLeaderboard> => {
    const answer = await client.leaderboard(query);
    noteZone(shaped(answer, { period: 'all', players: [], playerCount: 0 }));
    return answer;
  },
);
