import { PROBLEMS, type ServiceError } from '../../../lib/model/service-error.js';
import { type HttpResponse, respond, withHeaders } from './response.js';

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
