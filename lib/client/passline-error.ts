import type { FieldError, KeyFault, Particulars } from '../model/service-error.js';

interface Details extends Particulars {
  status?: number;
  code: string;
  requestId?: string | undefined;
  cause?: unknown;
}

/** Any failure of a client call. */
export class PasslineError extends Error {
  override readonly name = 'PasslineError';
  /** The HTTP status; 0 when the failure is not an answer of the service's. */
  readonly status: number;
  /** Stable, and so the thing to branch on. */
  readonly code: string;
  /** Finds the request in the service's log. */
  readonly requestId: string | undefined;
  /** Why a room key was refused. */
  readonly reason?: KeyFault | undefined;
  /** The fields that the service refused. */
  readonly errors?: FieldError[] | undefined;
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
