import { ServiceError } from '../../../lib/model/service-error.js';
import type { Connection } from '../aws/connect.js';
import { type Runtime, type SecretName, secretVariable } from './runtime.js';

/** Short, so that a changed secret needs no redeploy. */
const FRESH_MS = 60_000;
/** How long a stale value is still used while Secrets Manager cannot be reached. */
const GRACE_MS = 5 * 60_000;
const RETRY_REFRESH_MS = 10_000;
/** The first attempt is short, so that a dead socket leaves a chat the time for another. */
const FIRST_ATTEMPT_MS = 600;
const SECOND_ATTEMPT_MS = 2400;

export function cachedSecrets(read: Connection['readSecret']): Runtime['secret'] {
  const cache = new Map<SecretName, { value?: string; refreshAt: number; expiresAt: number }>();

  return async (name, deadline) => {
    const now = Date.now();
    const cached = cache.get(name);
    const last = cached && now < cached.expiresAt ? cached : undefined;
    if (last && now < last.refreshAt) return last.value;

    const arn = process.env[secretVariable(name)];
    if (!arn) return undefined;
    try {
      const attempt = (limitMs: number) => deadline.run(limitMs, (signal) => read(arn, signal));
      const first = attempt(FIRST_ATTEMPT_MS);
      // With a value to fall back on, a long second attempt would only use up the request's time.
      const value = await (last ? first : first.catch(() => attempt(SECOND_ATTEMPT_MS)));
      cache.set(name, { value, refreshAt: now + FRESH_MS, expiresAt: now + FRESH_MS + GRACE_MS });
      return value;
    } catch (cause) {
      const message = 'The service cannot check who is calling just now. Try again shortly.';
      if (!last) throw new ServiceError('secret_unavailable', message, { cause });
      last.refreshAt = now + RETRY_REFRESH_MS;
      return last.value;
    }
  };
}
