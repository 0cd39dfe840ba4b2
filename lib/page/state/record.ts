import type { Stats } from '../../model/types.js';
import { hasScope } from './faults.js';
import { room, view } from './navigation.js';
import { resource } from './resource.js';

export const record = resource(
  () => (hasScope.value ? { room: room.value, player: view.value.player } : undefined),
  (client, scope): Promise<Stats> => client.stats(scope),
);
