// What the page shows lives in its URL, so that any view can be shared or bookmarked.
import { DEFAULT_ROOM, playerIdentity } from '../../lib/model/names.js';
import { PERIODS, type Period } from '../../lib/model/periods.js';
import { linkQuery } from '../../lib/model/room-key.js';

export const FILTERS = ['room', 'player', 'since', 'until'] as const;
export type FilterName = (typeof FILTERS)[number];

const PARAMETERS = [...FILTERS, 'period', 'date', 'game'] as const;

/** The URL's parameters. `period` and `date` choose the board, and `game` is the open game's id. */
export type View = Partial<Record<(typeof PARAMETERS)[number], string>>;

/** Final punctuation, which a link picks up when it is copied out of a sentence. */
export const CLOSING = /[.,;:!?)\]>*'"”’]$/;

const bare = (text: string): string => (CLOSING.test(text) ? bare(text.slice(0, -1)) : text);

/** Only a link has a key. A public service's link has the empty one. */
export type Address = { view: View; key: string | undefined };

export function readLink(address: string): Address {
  // A mail scanner may have escaped the "#", which puts the key into the query.
  const url = new URL(address.replace(/%23key(=|%3D)(?=plrk_)/i, '#key='));
  const pairs = PARAMETERS.map((name) => {
    const text = url.searchParams.get(name)?.trim() ?? '';
    return [name, name === 'player' ? text : bare(text)];
  });
  const view = Object.fromEntries(pairs.filter(([, value]) => value));
  const key = new URLSearchParams(url.hash.slice(1)).get('key');
  if (key !== null) return { view, key: bare(key) || 'missing' };
  return { view, key: url.searchParams.has('own') ? '' : undefined };
}

export function addressOf(view: View): string {
  const query = linkQuery(Object.fromEntries(PARAMETERS.map((name) => [name, view[name]])));
  return `${location.pathname}${query && `?${query}`}`;
}

/** A player and a game belong to their room, so they do not come along to another. */
export function inRoom(view: View, room: string): View {
  return room === roomOf(view) ? view : { ...view, room, player: undefined, game: undefined };
}

export function roomOf({ room }: View): string {
  return room?.trim().toLowerCase() || DEFAULT_ROOM;
}

export function periodOf({ period }: View): Period {
  return PERIODS.find((name) => name === period?.toLowerCase()) ?? 'week';
}

export function filterOf(view: View): Pick<View, FilterName> & { room: string } {
  return { room: roomOf(view), player: view.player, since: view.since, until: view.until };
}

/** The same for two views with the same history. */
export const listOf = (view: View): string => addressOf(filterOf(view));

/** The same for two views that differ only in a default or in a name's case. */
export function meaningOf(view: View): string {
  const player = playerIdentity(view.player ?? '');
  return addressOf({ ...view, room: roomOf(view), player, period: periodOf(view) });
}

/** The id of the card that an address opens at. A game is at the top of the page anyway. */
export function subjectOf({ player, since, until, period, date, game }: View): string | undefined {
  if (game) return undefined;
  if (!player && ((since && until) || period || date)) return 'leaderboard-card';
  return player || since || until ? 'history-card' : undefined;
}
