import { timingSafeEqual } from 'node:crypto';

/** Compares in constant time, even if the lengths differ. A secret not set matches nothing. */
export function sameSecret(given: string | undefined, secret: string | undefined): boolean {
  if (!given || !secret) return false;
  const [theirs, ours] = [Buffer.from(given), Buffer.from(secret)];
  const isSameLength = theirs.length === ours.length;
  return timingSafeEqual(theirs, isSameLength ? ours : theirs) && isSameLength;
}
