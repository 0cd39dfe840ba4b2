import * as z from 'zod/mini';
import { idempotencyKey } from '../../lib/model/fields.js';
import { validate } from '../../lib/model/validate.js';
import type { RetryKey } from '../../lib/operations/operation.js';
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
