// Who is looking. The whole browser keeps a link that only reads. Any other key stays in its tab.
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
type Link = Viewer & { until: string };

/** The key that was typed or pasted by itself. */
export const tabKey = stored('tab-key', '');
const links = {
  play: stored<Link[]>('links', []),
  read: stored<Link[]>('links', [], 'localStorage'),
};

/** Every key that is held, the first choice first. */
export function viewers(): Viewer[] {
  const held = [...links.play.value, { key: tabKey.value }, ...links.read.value];
  return held.filter(({ key }) => key).map((one) => ({ ...one, claims: claimsOf(one.key) }));
}

export function viewerIn(room: string): Viewer {
  const held = viewers();
  return held.find(isOperator) ?? held.find(({ claims }) => claims?.room === room) ?? { key: '' };
}

export const isOperator = ({ key, claims }: Viewer): boolean => key !== '' && !claims;
export const isMember = ({ claims }: Viewer): boolean => claims?.can === 'read';

export function mayPlayIn(room: string): boolean {
  return !isPlatformRoom(room) && !isMember(viewerIn(room));
}

/** Keeps the key of a link, and gives its room. Undefined if the key is damaged. */
export function keepLink(key: string, player: string | undefined): string | undefined {
  const claims = claimsOf(key);
  if (!claims) return undefined;
  const link = { key, player, until: claims.expiresAt ?? timestamp(KEPT_MS) };
  const kept = links[claims.can];
  kept.value = [link, ...kept.value.filter((other) => other.key !== key)];
  return claims.room;
}

/** A link that can play ends with its tab instead. */
export function dropExpiredLinks(): void {
  links.read.value = links.read.value.filter(({ until }) => until > timestamp());
}

export function dropKey(key: string): void {
  if (tabKey.value === key) tabKey.value = '';
  for (const kept of Object.values(links)) kept.value = kept.value.filter((one) => one.key !== key);
}

export function clientWith(apiKey: string, signal?: AbortSignal): Client {
  return createClient({ url: SERVICE, apiKey, signal, retries: 2, patience: PATIENCE });
}
