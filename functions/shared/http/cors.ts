/**
 * API Gateway replaces a function's CORS headers with its own, so both are made from this. Any
 * origin is safe to allow: the key travels in a header, never in a cookie.
 */
export const CORS = {
  origin: '*',
  methods: ['GET', 'HEAD', 'POST', 'DELETE', 'OPTIONS'],
  allowHeaders: [
    'Authorization',
    'Content-Type',
    'Idempotency-Key',
    'MCP-Protocol-Version',
    'Mcp-Method',
    'Mcp-Name',
  ],
  exposeHeaders: ['Location', 'Link', 'Retry-After', 'Idempotent-Replayed', 'X-Request-Id'],
  maxAgeSeconds: 7200,
};

export const CORS_HEADERS = {
  'access-control-allow-origin': CORS.origin,
  'access-control-expose-headers': CORS.exposeHeaders.join(', '),
};

export const PREFLIGHT_HEADERS = {
  'access-control-allow-methods': CORS.methods.join(', '),
  'access-control-allow-headers': CORS.allowHeaders.join(', '),
  'access-control-max-age': String(CORS.maxAgeSeconds),
};
