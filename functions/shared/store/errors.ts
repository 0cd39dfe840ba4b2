import type { CancellationReason } from '@aws-sdk/client-dynamodb';
import { ServiceError } from '../../../lib/model/service-error.js';
import { OutOfTime } from '../deadline.js';

/** The names of errors that a retry may get past, although most of them come with a 4xx status. */
const PASSING =
  /Timeout|Throttl|ThroughputExceeded|LimitExceeded|Conflict|InProgress|InternalServerError|ServiceUnavailable|Expired|Skewed/;

interface SdkError extends NodeJS.ErrnoException {
  $metadata?: { httpStatusCode?: number };
  CancellationReasons?: CancellationReason[];
}

/** Why a call failed: the error's name or, for a cancelled transaction, a code for each write. */
export function reasonsOf(cause: unknown): string[] {
  const { name, CancellationReasons } = cause as SdkError;
  return CancellationReasons?.map(({ Code = 'None' }) => Code) ?? [name];
}

/** True when a write only met a running transaction, which the SDK does not try again. */
export const isConflict = (cause: unknown): boolean =>
  reasonsOf(cause).every((reason) => /^(None|TransactionConflict)/.test(reason));

function mayPass(cause: unknown): boolean {
  const { code, $metadata } = cause as SdkError;
  const isNetworkFault = /^E(?!RR_)[A-Z_]+$/.test(code ?? '');
  const isServerFault = ($metadata?.httpStatusCode ?? 0) >= 500;
  return isNetworkFault || isServerFault || PASSING.test(reasonsOf(cause).join());
}

export function storeError(cause: unknown): ServiceError {
  if (!mayPass(cause)) return ServiceError.from(cause);
  const message = 'The store is not answering. Try again shortly.';
  return new ServiceError('store_unavailable', message, { cause });
}

export function ranOutOfTime(error: unknown): boolean {
  return (
    error instanceof ServiceError && error.cause instanceof OutOfTime && error.cause.atDeadline
  );
}

const MOST_REASONS = 100;

/** Items that are damaged, or from a later release. Each reason names a key, and is for the log. */
export class Unreadable extends ServiceError {
  constructor(readonly reasons: string[]) {
    const message = "Something that is stored cannot be read. The service's log names it.";
    super('internal_error', message, {
      cause: new Error(reasons.slice(0, MOST_REASONS).join(' ')),
    });
  }
}
