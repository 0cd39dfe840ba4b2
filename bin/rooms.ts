import type { Client } from '../lib/client/client.js';
import { roomsByLatestPlay } from '../lib/client/read-calls.js';
import { timestamp } from '../lib/model/periods.js';
import type { KeyRight } from '../lib/model/room-key.js';
import { DAY_MS } from '../lib/model/time-zone.js';
import { readCount, UsageError } from './arguments.js';
import { printLines, tell, toTheSecond } from './output.js';
import { clientFor, roomName, type ScopeOptions, zoneOf } from './remote.js';

const MOST_DAYS = 36_500;

export async function listRooms({ url }: ScopeOptions): Promise<void> {
  const client = clientFor(url);
  const [rooms, zone] = await Promise.all([roomsByLatestPlay(client), zoneOf(client)]);
  if (rooms.length === 0) return tell('No room has a game yet.');
  await printLines(
    rooms.map(({ room, lastPlayedAt }) => `${toTheSecond(lastPlayedAt, zone)}  ${room}`),
  );
}

export async function createKey(
  room: string,
  { url, can, days }: ScopeOptions & { can: KeyRight; days?: string },
): Promise<void> {
  const lifetime = days === undefined ? undefined : readCount(days, '--days');
  if (lifetime && lifetime > MOST_DAYS)
    throw new UsageError('--days is too many. Leave it out for a key that never expires.');
  const expiresAt = lifetime ? timestamp(lifetime * DAY_MS) : undefined;
  const minted = await clientFor(url).createKey(room, { can, expiresAt });
  await printLines([minted.key]);
  if (minted.url) tell(`Its link: ${minted.url}`);
}

async function warnIfEmpty(client: Client, room: string): Promise<void> {
  const { games } = await client.listGames({ room, limit: 1 });
  if (games.length === 0) tell('That room has no games. Is its name right?');
}

export async function revokeKeys(room: string, { url }: ScopeOptions): Promise<void> {
  const client = clientFor(url);
  await client.revokeKeys(room);
  tell(`Within a minute, no key or link given so far will open ${roomName(room)}.`);
  await warnIfEmpty(client, room);
}

export async function recount(room: string, { url }: ScopeOptions): Promise<void> {
  const client = clientFor(url);
  await client.recount(room);
  tell(`The stats and boards of ${roomName(room)} will be counted afresh.`);
  await warnIfEmpty(client, room);
}
