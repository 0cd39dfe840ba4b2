import { computed } from '../libraries.js';
import { zone } from '../state/show.js';

const DAY = { year: 'numeric', month: 'short', day: 'numeric' } as const;
// The zone's name is short, so that a history row has room left for the player's name.
const TIME = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;

const moment = computed(
  () => new Intl.DateTimeFormat(undefined, { ...DAY, ...TIME, timeZone: zone.value.name }),
);

export function Time({ at }: { at: string }): VNode {
  const time = Date.parse(at);
  // A game that failed verification is drawn too, and may hold anything.
  return <time datetime={at}>{Number.isNaN(time) ? at : moment.value.format(time)}</time>;
}
