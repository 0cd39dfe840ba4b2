import type { VNode } from 'preact';
import { wallClock } from '../../model/time-zone.js';
import { zone } from '../state/zone.js';

const MOMENT = new Intl.DateTimeFormat(undefined, {
  dateStyle: 'medium',
  timeStyle: 'short',
  timeZone: 'UTC',
});

const inWords = (at: string): string =>
  `${MOMENT.format(Date.parse(wallClock(at, zone.value)))} ${zone.value.name}`;

export function Time({ at }: { at: string }): VNode {
  // A game that failed verification is drawn too, and may hold anything.
  return <time datetime={at}>{Number.isNaN(Date.parse(at)) ? at : inWords(at)}</time>;
}
