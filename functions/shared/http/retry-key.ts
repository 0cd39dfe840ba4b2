import * as z from 'zod/mini';
import type { RetryKey } from '../operations/operation.js';
import { idempotencyKey } from '../schemas/fields.js';
import { validate } from '../schemas/validate.js';
import type { HttpRequest } from './request.js';

export const playHeaders = z.object({ 'Idempotency-Key': z.optional(idempotencyKey) });

export function retryKeyOf({ headers }: HttpRequest): RetryKey | undefined {
  // The IETF's draft puts the key in quotes; most clients send it bare.
  const sent = headers['idempotency-key']?.trim().replace(/^"(.*)"$/, '$1');
  if (sent === undefined) return undefined;
  return {
    kind: 'idempotency-key',
    value: validate(playHeaders, { 'Idempotency-Key': sent })['Idempotency-Key'] as string,
  };
}
