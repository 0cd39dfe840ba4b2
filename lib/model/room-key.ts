// A room key is "plrk_", its claims in base64url, "_" and a signature in hex. Anyone can read the
// claims, as the page does. Only the service can tell whether they are true.

export const KEY_RIGHTS = ['read', 'play'] as const;
export type KeyRight = (typeof KEY_RIGHTS)[number];

export interface Claims {
  room: string;
  can: KeyRight;
  expiresAt: string | null;
}

/** Lets a secret scanner recognise a leaked key. */
const PREFIX = 'plrk_';
const KEY = /^plrk_([\w-]{1,200})_[0-9a-f]{32}$/;
const CLAIMS = /^(read|play) ([\w:-]+) (\d{1,15}) \w+$/;

export const isRoomKey = (key: string): boolean => key.startsWith(PREFIX);

/** A key up to its signature. The `salt` makes two keys with the same claims differ. */
export function unsignedKey({ room, can, expiresAt }: Claims, salt: string): string {
  const text = [can, room, expiresAt ? Date.parse(expiresAt) : 0, salt].join(' ');
  return PREFIX + btoa(text).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The claims in a room key, with its signature unchecked. Undefined if the key is malformed. */
export function claimsOf(key: string): Claims | undefined {
  const encoded = KEY.exec(key)?.[1];
  if (!encoded || encoded.length % 4 === 1) return undefined;
  const [, can, room, expiry] =
    CLAIMS.exec(atob(encoded.replaceAll('-', '+').replaceAll('_', '/'))) ?? [];
  if (!room) return undefined;
  const expiresAt = Number(expiry) ? new Date(Number(expiry)).toISOString() : null;
  return { room, can: can as KeyRight, expiresAt };
}

/** A query string. Any final punctuation is escaped, since chat apps would cut it off the link. */
export function linkQuery(parameters: Record<string, string | undefined>): string {
  const given = Object.entries(parameters).filter((pair): pair is [string, string] => !!pair[1]);
  const escaped = (sign: string): string => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return String(new URLSearchParams(given)).replace(/[-_.*]$/, escaped);
}

/**
 * The address of a room's page. A key goes in the fragment, which browsers send to nobody. Without
 * one, `own` tells the page that this is the player's own link, and no address that was shared.
 */
export function pageAddress(
  service: string,
  { room, player, key }: { room: string; player?: string | undefined; key?: string | undefined },
): string {
  const own = player && !key ? '1' : undefined;
  return `${service}/?${linkQuery({ room, player, own })}${key ? `#key=${key}` : ''}`;
}
