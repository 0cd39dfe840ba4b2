import type { VNode } from 'preact';

const MOMENT = new Intl.DateTimeFormat(undefined, {
  dateStyle: 'medium',
  timeStyle: 'short',
  timeZone: 'UTC',
});

export function Time({ at }: { at: string }): VNode {
  const moment = Date.parse(at);
  // A game that failed verification is drawn too, and may hold anything.
  return <time datetime={at}>{Number.isNaN(moment) ? at : `${MOMENT.format(moment)} UTC`}</time>;
}
