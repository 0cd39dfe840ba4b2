// Stored items are found by what is derived here, so a change to it needs a migration.
import { createHash, randomUUID } from 'node:crypto';
import { playerIdentity } from '../../../lib/model/names.js';

/** Whose games: a room's, or one player's in it. */
export interface Scope {
  room: string;
  player?: string | null | undefined;
}

export function digest(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 24);
}

/** Identifies a room, or a player in it. It is hashed to keep a game under one 1 KB write unit. */
export function scopeKey({ room, player }: Scope): string {
  return digest(room, player ? playerIdentity(player) : null);
}

/** A game id derived from the parts. The "g" keeps a spreadsheet from reading it as a number. */
export function gameIdFor(...parts: string[]): string {
  return `g${digest(...parts)}`;
}

export function randomGameId(): string {
  return gameIdFor(randomUUID());
}

export const gameKey = (id: string): string => `game#${id}`;
export const commitmentKey = (id: string): string => `commitment#${id}`;
export const statsKey = (scope: Scope): string => `checkpoint#${scopeKey(scope)}`;
export const boardKey = (room: string, period: string, from: string | null): string =>
  `board#${digest(room, period, from)}`;
export const allowanceKey = (scope: Scope, day: string): string =>
  `allowance#${digest(scopeKey(scope), day)}`;

export const forgettingKey = (messageId: string): string => `forgetting#${messageId}`;

/** A digest, because this item outlives its room's deletion and should not keep the name. */
export const roomItemKey = (room: string): string => `room#${digest(room)}`;

export const LAST_MOVE_KEY = 'lastMove';

/** A checkpoint that outgrows one item is split, by player, into this many. */
export const PARTS = 32;

export const partKey = (key: string, part: number): string => (part === 0 ? key : `${key}#${part}`);

export function partOf(player: string | null): number {
  return player === null
    ? 0
    : Number.parseInt(digest(playerIdentity(player)).slice(0, 2), 16) % PARTS;
}

type Placed = { playedAt: string; id: string };

export function positionOf({ playedAt, id }: Placed): string {
  return `${playedAt}#${id}`;
}

export const byPosition = (a: Placed, b: Placed): number =>
  positionOf(a) < positionOf(b) ? -1 : 1;

/** A lower bound that leaves out this position but no later one, as all have the same length. */
export const justAfter = (position: string): string => `${position}+`;
