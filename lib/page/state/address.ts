// What the page shows lives in its URL, so that any view can be shared or bookmarked.
import { readInstant } from '../../model/instant.js';
import { DEFAULT_ROOM, playerIdentity } from '../../model/names.js';
import { boundsOf, PERIODS, type Period, timestamp } from '../../model/periods.js';
import { zone } from './zone.js';

export const FILTERS = ['room', 'player', 'since', 'until'] as const;
export type FilterName = (typeof FILTERS)[number];
export type Filter = Partial<Record<FilterName, string>>;

const PARAMETERS = [...FILTERS, 'period', 'date', 'game'] as const;

/** `period` and `date` choose the board, and `game` is the id of the game on the table. */
export type View = Partial<Record<(typeof PARAMETERS)[number], string>>;

export function viewIn(search: string): View {
  const query = new URLSearchParams(search);
  const pairs = PARAMETERS.map((name) => [name, query.get(name)?.trim()]);
  return Object.fromEntries(pairs.filter(([, value]) => value));
}

export function addressOf(view: View): string {
  const query = new URLSearchParams();
  for (const name of PARAMETERS) if (view[name]) query.set(name, view[name]);
  return `${location.pathname}${query.size > 0 ? `?${query}` : ''}`;
}

export function roomOf({ room }: View): string {
  return room?.trim().toLowerCase() || DEFAULT_ROOM;
}

export function periodOf({ period }: View): Period {
  return PERIODS.find((name) => name === period?.toLowerCase()) ?? 'week';
}

/** A date or time of the address, read as the service reads it. */
export const instantOf = (text = ''): string | undefined => readInstant(text, zone.value);

/** The same text for all the addresses that show the same thing. */
export function meaningOf(view: View): string {
  const period = periodOf(view);
  const [since, until] = [view.since, view.until].map((text) => instantOf(text) ?? text);
  const date = boundsOf(period, instantOf(view.date) ?? timestamp(), zone.value).from ?? undefined;
  const player = playerIdentity(view.player ?? '');
  return addressOf({ room: roomOf(view), player, since, until, period, date, game: view.game });
}

export function filterOf(view: View): Filter & { room: string } {
  return { room: roomOf(view), player: view.player, since: view.since, until: view.until };
}
