export type ErrorCode =
  | 'invalid_request'
  | 'unauthorized'
  | 'forbidden'
  | 'not_found'
  | 'method_not_allowed'
  | 'commitment_used'
  | 'body_too_large'
  | 'commitment_unknown'
  | 'too_many_players'
  | 'internal_error'
  | 'store_unavailable'
  | 'secret_unavailable'
  | 'stats_pending'
  | 'move_pending';

/** A failure whose message is fit for the caller. Its `cause` is for the log alone. */
export class ServiceError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }

  /** Anything unforeseen becomes an `internal_error` that shows no internals. */
  static from(error: unknown): ServiceError {
    if (error instanceof ServiceError) return error;
    return new ServiceError('internal_error', 'Something went wrong on our side.', {
      cause: error,
    });
  }
}

export function invalidRequest(message: string): ServiceError {
  return new ServiceError('invalid_request', message);
}
