import { createHash, timingSafeEqual } from 'node:crypto';

const sha256 = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Compares in constant time; hashing hides the length too. A secret not set matches nothing. */
export function sameSecret(given: string | undefined, secret: string | undefined): boolean {
  return !!given && !!secret && timingSafeEqual(sha256(given), sha256(secret));
}
