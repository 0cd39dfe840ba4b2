export interface HttpResponse {
  statusCode: number;
  headers: Record<string, string>;
  body: string;
  /** The only way for a function to send bytes that are not text. */
  isBase64Encoded?: boolean;
}

export function respond(contentType: string, body: string, statusCode = 200): HttpResponse {
  return { statusCode, headers: { 'content-type': contentType }, body };
}

export function json(value: unknown, statusCode = 200): HttpResponse {
  return respond('application/json', JSON.stringify(value), statusCode);
}

export function empty(statusCode = 200): HttpResponse {
  return { statusCode, headers: {}, body: '' };
}

export function withHeaders(response: HttpResponse, headers: Record<string, string>): HttpResponse {
  return { ...response, headers: { ...response.headers, ...headers } };
}
