import type { VNode } from 'preact';
import { computed } from '../libraries.js';
import { zone } from '../state/settings.js';

// The zone's name is short, so that a history row has room left for the player's name.
const moment = computed(
  () =>
    new Intl.DateTimeFormat(undefined, {
      year: 'numeric',
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
      timeZone: zone.value.name,
      timeZoneName: 'short',
    }),
);

export function Time({ at }: { at: string }): VNode {
  const time = Date.parse(at);
  // A game that failed verification is drawn too, and may hold anything.
  return <time datetime={at}>{Number.isNaN(time) ? at : moment.value.format(time)}</time>;
}
