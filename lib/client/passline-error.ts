import type { ErrorCode, FieldError, KeyError, Particulars } from '../model/service-error.js';

export type PasslineErrorCode =
  | ErrorCode
  | 'unreachable'
  | 'timeout'
  | 'throttled'
  | 'gateway_error'
  | 'bad_answer'
  | 'verification_failed';

interface Details extends Particulars {
  status?: number;
  code: PasslineErrorCode;
  requestId?: string | undefined;
  cause?: unknown;
}

/** Any error of a client call. */
export class PasslineError extends Error {
  override readonly name = 'PasslineError';
  /** The HTTP status, or 0 if no response caused the error, as with a timeout. */
  declare readonly status: number;
  /** A stable name such as `not_found`. Branch on this, and not on the message. */
  declare readonly code: PasslineErrorCode;
  /** Finds the request in the service's log. */
  declare readonly requestId: string | undefined;
  /** Why a room key was refused. */
  declare readonly reason: KeyError | undefined;
  /** The fields that the service refused. */
  declare readonly errors: FieldError[] | undefined;
  /** After a failed play: playing again with this key finds the game, if it was stored. */
  idempotencyKey: string | undefined;

  constructor(message: string, details: Details) {
    super(message, details);
    this.status = details.status ?? 0;
    this.code = details.code;
    this.requestId = details.requestId;
    this.reason = details.reason;
    this.errors = details.errors;
  }
}
