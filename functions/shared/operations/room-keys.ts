// Room keys are signed with their room's secret and never stored. Removing the secret revokes them.
import { createHmac } from 'node:crypto';
import { randomHex } from '../../../lib/game/hex.js';
import { type Claims, claimsOf, unsignedKey } from '../../../lib/model/room-key.js';
import { type KeyError, ServiceError } from '../../../lib/model/service-error.js';
import type { Connection } from '../aws/connect.js';
import { loadRoom, removeSecret } from '../store/items/room.js';
import type { Table } from '../store/table.js';
import type { Caller } from './access.js';
import { sameSecret } from './same-secret.js';

const CACHE_MS = 60_000;

type Secrets = Map<string, { secret: string; readAt: number }>;
const secretsByConnection = new WeakMap<Connection, Secrets>();

function cacheOf({ connection }: Table): Secrets {
  const cache = secretsByConnection.get(connection) ?? new Map();
  secretsByConnection.set(connection, cache);
  return cache;
}

function signed(unsigned: string, secret: string): string {
  return `${unsigned}_${createHmac('sha256', secret).update(unsigned).digest('hex').slice(0, 32)}`;
}

export function mintKey(claims: Claims, secret: string): string {
  return signed(unsignedKey(claims, randomHex(3)), secret);
}

export async function revokeAllKeys(table: Table, room: string): Promise<void> {
  await removeSecret(table, room);
  cacheOf(table).delete(room);
}

function refused(reason: KeyError, inWords: string): ServiceError {
  const message = `This room key or link ${inWords}. Ask for a new one.`;
  return new ServiceError('unauthorized', message, { reason });
}

export async function holderOf(table: Table, key: string): Promise<Caller> {
  const claims = claimsOf(key);
  if (!claims) throw refused('damaged', 'is damaged or cut short');
  const { room, can, expiresAt } = claims;
  const now = Date.now();
  if (expiresAt && Date.parse(expiresAt) <= now)
    throw refused('expired', `expired at ${expiresAt}`);

  const fits = (secret: string): boolean =>
    sameSecret(key, signed(key.slice(0, key.lastIndexOf('_')), secret));
  const cache = cacheOf(table);
  const cached = cache.get(room);
  const isFresh = cached && now >= cached.readAt && now < cached.readAt + CACHE_MS;
  if (isFresh && fits(cached.secret))
    return { kind: 'key holder', room, can, secret: cached.secret };

  // A key that does not fit the cached secret may be a new one, which should work at once.
  const { secret } = await loadRoom(table, room);
  if (secret) cache.set(room, { secret, readAt: now });
  else cache.delete(room);
  if (secret && fits(secret)) return { kind: 'key holder', room, can, secret };
  throw refused('revoked', 'has been revoked, or is not from this service');
}
