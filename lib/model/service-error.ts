export type ErrorCode =
  | 'invalid_request'
  | 'unauthorized'
  | 'forbidden'
  | 'not_found'
  | 'method_not_allowed'
  | 'commitment_used'
  | 'game_deleted'
  | 'body_too_large'
  | 'commitment_unknown'
  | 'too_many_players'
  | 'internal_error'
  | 'store_unavailable'
  | 'secret_unavailable'
  | 'stats_pending'
  | 'move_pending';

export const KEY_ERRORS = ['damaged', 'expired', 'revoked'] as const;
export type KeyError = (typeof KEY_ERRORS)[number];

export interface FieldError {
  /** Where the field is in the input, such as `['games', 3, 'room']`. */
  path: (string | number)[];
  detail: string;
}

/** The machine-readable details of an error response, beyond its `code`. */
export interface Particulars {
  /** Why a room key was refused. */
  reason?: KeyError | undefined;
  /** The fields that are wrong. */
  errors?: FieldError[] | undefined;
}

/** An error whose message is fit for the caller. Its `cause` is for the log alone. */
export class ServiceError extends Error {
  readonly code: ErrorCode;
  readonly particulars: Particulars;

  constructor(code: ErrorCode, message: string, options: ErrorOptions & Particulars = {}) {
    super(message, options);
    this.code = code;
    this.particulars = { reason: options.reason, errors: options.errors };
  }

  /** Anything unforeseen becomes an `internal_error` that shows no internals. */
  static from(error: unknown): ServiceError {
    if (error instanceof ServiceError) return error;
    return new ServiceError('internal_error', 'Something went wrong on our side.', {
      cause: error,
    });
  }
}

export function invalidRequest(message: string, errors?: FieldError[]): ServiceError {
  return new ServiceError('invalid_request', message, { errors });
}
