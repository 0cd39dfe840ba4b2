import type { APIGatewayProxyEventV2 } from 'aws-lambda';

export interface HttpRequest {
  id: string;
  method: string;
  protocol: string;
  /** Without a final or doubled slash. */
  path: string;
  /** Whether a segment between two others was empty, as in `/rooms//keys`. */
  hasGap: boolean;
  /** The raw query string, in which a repeated parameter can still be seen. */
  query: string;
  /** By lower-case name. */
  headers: Record<string, string | undefined>;
  /** The bytes received, which is what signatures are made over. */
  body: Buffer;
  /** The service's host name. It comes from the gateway, not from a header that could be forged. */
  domainName: string;
}

export function tidyPath(rawPath: string): string {
  return `/${rawPath.split('/').filter(Boolean).join('/')}`;
}

export function readRequest(event: APIGatewayProxyEventV2): HttpRequest {
  return {
    id: event.requestContext.requestId,
    method: event.requestContext.http.method,
    protocol: event.requestContext.http.protocol,
    path: tidyPath(event.rawPath),
    hasGap: /[^/]\/{2,}[^/]/.test(event.rawPath),
    query: event.rawQueryString ?? '',
    headers: event.headers ?? {},
    body: Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8'),
    domainName: event.requestContext.domainName,
  };
}
