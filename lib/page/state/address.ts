// What the page shows lives in its URL, so that any view can be shared or bookmarked.
import { DEFAULT_ROOM } from '../../model/names.js';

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

export function filterOf(view: View): Filter & { room: string } {
  return { room: roomOf(view), player: view.player, since: view.since, until: view.until };
}
