import { wording } from '../calendar.js';
import { computed } from '../libraries.js';
import { zone } from '../state/show.js';

const DAY = { year: 'numeric', month: 'short', day: 'numeric' } as const;
// The zone's name is short, so that a history row has room left for the player's name.
const TIME = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;

const moment = computed(() => wording({ ...DAY, ...TIME, timeZone: zone.value.name }));

export function Time({ at }: { at: string }): VNode {
  // A game that failed verification is drawn too, and may hold anything.
  return <time datetime={at}>{Number.isNaN(Date.parse(at)) ? at : moment.value(at)}</time>;
}
