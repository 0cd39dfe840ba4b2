// Who is looking. The whole browser keeps a link that only reads. Any other key stays in its tab.
import { isPlatformRoom } from '../../lib/model/names.js';
import { timestamp } from '../../lib/model/periods.js';
import { type Claims, claimsOf } from '../../lib/model/room-key.js';
import { DAY_MS } from '../../lib/model/time-zone.js';
import { stored } from '../stored.js';
import { type Address, roomOf } from './address.js';

/** How long a link that never expires is kept, since the browser may be a shared one. */
const KEPT_MS = 7 * DAY_MS;

export interface Viewer {
  /** Empty for a stranger, and in a public service's link to a member's own games. */
  key: string;
  room?: string;
  /** The player that a link was made for. */
  player?: string;
  /** Only a room's key has these. */
  claims?: Claims;
}
type Link = Viewer & { until: string };

export const tabKey = stored('tab-key', '');
export const tabLinks = stored<Link[]>('links', []);
const browserLinks = stored<Link[]>('links', [], 'localStorage');

/** Every key and link that is held, the first choice first. */
export function viewers(): Viewer[] {
  const pasted = tabKey.value ? [{ key: tabKey.value }] : [];
  return [...tabLinks.value, ...pasted, ...browserLinks.value].map((held) => {
    const claims = claimsOf(held.key);
    return { room: claims?.room, ...held, claims };
  });
}

/** The best key for a room, and the player of the latest link to it that has one. */
export function viewerIn(room: string): Viewer {
  const all = viewers();
  const here = all.filter((held) => held.room === room);
  const { key = '', claims } = all.find(isOperator) ?? here.find((held) => held.key) ?? {};
  return { key, claims, player: here.find((held) => held.player)?.player };
}

export const isOperator = ({ key, claims }: Viewer): boolean => key !== '' && !claims;
export const isMember = ({ claims }: Viewer): boolean => claims?.can === 'read';

export function mayPlayIn(room: string): boolean {
  return !isPlatformRoom(room) && !isMember(viewerIn(room));
}

/** Keeps a link, and gives its room. Undefined if it has no key, or a damaged one. */
export function keepLink({ key, view }: Address, place = browserLinks): string | undefined {
  const claims = claimsOf(key ?? '');
  if (key === undefined || (key && !claims)) return undefined;
  const until = claims?.expiresAt ?? timestamp(KEPT_MS);
  const link = { key, room: claims?.room ?? roomOf(view), player: view.player, until };
  const kept = claims?.can === 'play' ? tabLinks : place;
  kept.value = [link, ...kept.value];
  return link.room;
}

/** A link that can play ends with its tab instead. */
export function dropExpiredLinks(): void {
  browserLinks.value = browserLinks.value.filter(({ until }) => until > timestamp());
}

export function dropKey(key: string): void {
  if (tabKey.value === key) tabKey.value = '';
  for (const kept of [tabLinks, browserLinks])
    kept.value = kept.value.filter((one) => one.key !== key);
}
