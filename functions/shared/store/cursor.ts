import { invalidField } from '../schemas/validate.js';
import { digest, type Scope, scopeKey } from './keys.js';

export interface ListFilter extends Scope {
  since?: string | undefined;
  until?: string | undefined;
}

/** A cursor: where the next page starts, and a hash of that with the list's filters. */
function sealed(place: string, ...list: unknown[]): string {
  return Buffer.from(`${place} ${digest(place, ...list)}`).toString('base64url');
}

const placeIn = (cursor: string): string =>
  Buffer.from(cursor, 'base64url').toString().split(' ')[0] ?? '';

export function writeCursor(position: string, filter: ListFilter): string {
  return sealed(position, scopeKey(filter), filter.since, filter.until);
}

export function readCursor(cursor: string, filter: ListFilter): string {
  const position = placeIn(cursor);
  // Anyone can compute the hash, so a forged cursor could still point outside the date range.
  const inRange = position >= (filter.since ?? '0') && position < (filter.until ?? '~');
  if (inRange && cursor === writeCursor(position, filter)) return position;
  throw invalidField('cursor', 'is damaged, or is from another room, player or date range');
}

export const writeRoomCursor = (lastRoom: string): string => sealed(lastRoom, 'rooms');

export function readRoomCursor(cursor: string): string {
  const room = placeIn(cursor);
  if (room && cursor === writeRoomCursor(room)) return room;
  throw invalidField('cursor', 'is damaged, or is not from the list of rooms');
}
