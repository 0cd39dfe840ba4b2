// What the page shows lives in its URL, so that any view can be shared or bookmarked.
import { readInstant } from '../../lib/model/instant.js';
import { DEFAULT_ROOM, playerIdentity } from '../../lib/model/names.js';
import { boundsOf, PERIODS, type Period, timestamp } from '../../lib/model/periods.js';
import { linkQuery } from '../../lib/model/room-key.js';
import { zone } from './settings.js';

export const FILTERS = ['room', 'player', 'since', 'until'] as const;
export type FilterName = (typeof FILTERS)[number];
export type Filter = Partial<Record<FilterName, string>>;

const PARAMETERS = [...FILTERS, 'period', 'date', 'game'] as const;

/** The URL's parameters. `period` and `date` choose the board, and `game` is the open game's id. */
export type View = Partial<Record<(typeof PARAMETERS)[number], string>>;

/** Final punctuation, which a link picks up when it is copied out of a sentence. */
export const CLOSING = /[.,;:!?)\]>*'"”’]$/;

const bare = (text: string): string => (CLOSING.test(text) ? bare(text.slice(0, -1)) : text);

/** The view in an address, and the room's key if it holds one. */
export function readLink(address: string): { view: View; key: string | undefined } {
  // A mail scanner may have escaped the "#", which puts the key into the query.
  const url = new URL(address.replace(/%23key(=|%3D)(?=plrk_)/i, '#key='));
  const pairs = PARAMETERS.map((name) => {
    const text = url.searchParams.get(name)?.trim() ?? '';
    return [name, name === 'player' ? text : bare(text)];
  });
  const key = new URLSearchParams(url.hash.slice(1)).get('key') ?? undefined;
  return { view: Object.fromEntries(pairs.filter(([, value]) => value)), key: key && bare(key) };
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

/** Reads a date or time from the URL as the service does, in the service's time zone. */
export const instantOf = (text = ''): string | undefined => readInstant(text, zone.value);

/** A canonical URL for a view, so that two views that show the same thing compare equal. */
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
