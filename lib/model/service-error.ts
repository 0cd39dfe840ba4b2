/** Each error's code, and how HTTP tells of it. */
export const PROBLEMS = {
  invalid_request: { status: 400, title: 'Bad Request' },
  unauthorized: { status: 401, title: 'Unauthorized' },
  forbidden: { status: 403, title: 'Forbidden' },
  not_found: { status: 404, title: 'Not Found' },
  method_not_allowed: { status: 405, title: 'Method Not Allowed' },
  commitment_used: { status: 409, title: 'Conflict' },
  game_deleted: { status: 410, title: 'Gone' },
  body_too_large: { status: 413, title: 'Content Too Large' },
  commitment_unknown: { status: 422, title: 'Unprocessable Content' },
  too_many_players: { status: 422, title: 'Unprocessable Content' },
  internal_error: { status: 500, title: 'Internal Server Error' },
  store_unavailable: { status: 503, title: 'Service Unavailable' },
  secret_unavailable: { status: 503, title: 'Service Unavailable' },
  move_pending: { status: 503, title: 'Service Unavailable' },
  stats_pending: { status: 503, title: 'Service Unavailable' },
};
export type ErrorCode = keyof typeof PROBLEMS;

export const KEY_ERRORS = ['damaged', 'expired', 'revoked'] as const;
export type KeyError = (typeof KEY_ERRORS)[number];

export interface FieldError {
  /** Where the field is in the input, such as `['games', 3, 'room']`. */
  path: (string | number)[];
  detail: string;
}

export interface Particulars {
  /** Why a room key was refused. */
  reason?: KeyError | undefined;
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
