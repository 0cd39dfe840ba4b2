import type { ErrorCode, ServiceError } from '../../../lib/model/service-error.js';
import { type HttpResponse, respond, withHeaders } from './response.js';

export const PROBLEMS: Record<ErrorCode, { status: number; title: string }> = {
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

/** The error as an RFC 9457 problem document. */
export function problem(error: ServiceError, requestId: string): HttpResponse {
  const { code, message: detail, particulars } = error;
  const { status, title } = PROBLEMS[code];
  const document = { type: 'about:blank', title, status, code, detail, ...particulars, requestId };
  return withHeaders(respond('application/problem+json', JSON.stringify(document), status), {
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
    ...(status === 503 && { 'retry-after': '1' }),
  });
}
