// Who is looking. A link only reads, so the whole browser keeps it. Any other key stays in its tab.
import { type Client, createClient } from '../../lib/client/client.js';
import { isPlatformRoom } from '../../lib/model/names.js';
import { timestamp } from '../../lib/model/periods.js';
import { type Claims, claimsOf } from '../../lib/model/room-key.js';
import { DAY_MS } from '../../lib/model/time-zone.js';
import { stored } from '../stored.js';

export const SERVICE = new URL('.', location.href);

/** Retries after a 429 or `stats_pending`: counting a long history takes several requests. */
const PATIENCE = 30;

/** How long a link that never expires is kept, since the browser may be a shared one. */
const KEPT_MS = 7 * DAY_MS;

export interface Viewer {
  /** Empty for a stranger. */
  key: string;
  /** Only a room's key has these. */
  claims?: Claims;
  /** The player that a link was made for. */
  player?: string;
}

export const tabKey = stored('tab-key', '');
const links = stored<(Viewer & { until: string })[]>('links', [], 'localStorage');

/** Every key that is held, the first choice first. */
export function viewers(): Viewer[] {
  const held = [{ key: tabKey.value }, ...links.value].filter(({ key }) => key);
  return held.map((viewer) => ({ ...viewer, claims: claimsOf(viewer.key) }));
}

export function viewerIn(room: string): Viewer {
  return viewers().find(({ claims }) => !claims || claims.room === room) ?? { key: '' };
}

export const isOperator = ({ key, claims }: Viewer): boolean => key !== '' && !claims;
export const isMember = ({ claims }: Viewer): boolean => claims?.can === 'read';

export function mayPlayIn(room: string): boolean {
  return !isPlatformRoom(room) && !isMember(viewerIn(room));
}

/** Keeps the key of a link, and gives its room. Undefined if the key is damaged. */
export function keepLink(key: string, player: string | undefined): string | undefined {
  const claims = claimsOf(key);
  if (claims?.can === 'read') {
    const link = { key, player, until: claims.expiresAt ?? timestamp(KEPT_MS) };
    links.value = [link, ...links.value.filter((other) => other.key !== key)];
  } else if (claims && !isOperator(viewerIn(claims.room))) {
    tabKey.value = key;
  }
  return claims?.room;
}

export function dropExpiredLinks(): void {
  links.value = links.value.filter(({ until }) => until > timestamp());
}

export function dropKey(key: string): void {
  if (tabKey.value === key) tabKey.value = '';
  links.value = links.value.filter((link) => link.key !== key);
}

export function clientWith(apiKey: string, signal?: AbortSignal): Client {
  return createClient({ url: SERVICE, apiKey, signal, retries: 2, patience: PATIENCE });
}
