import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Negotiator from 'negotiator';
import type { HttpRequest } from '../shared/http/request.js';
import { empty, type HttpResponse, respond, withHeaders } from '../shared/http/response.js';
import type { Route } from '../shared/http/router.js';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

export const STATIC_FILES = [
  { path: '/', file: 'index.html', type: 'text/html; charset=utf-8' },
  { path: '/page.js', file: 'page.js', type: 'text/javascript; charset=utf-8' },
  { path: '/page.css', file: 'page.css', type: 'text/css; charset=utf-8' },
  { path: '/icon.svg', file: 'icon.svg', type: 'image/svg+xml' },
  { path: '/openapi.json', file: 'openapi.json', type: 'application/json' },
];

/** The build keeps a copy of each file in each encoding. The smallest comes first. */
export const SUFFIXES = { br: '.br', gzip: '.gz', identity: '' };
type Encoding = keyof typeof SUFFIXES;

function acceptedEncoding({ headers }: HttpRequest): Encoding {
  const preferred = Object.keys(SUFFIXES);
  // @ts-expect-error The types predate `preferred`, which settles a tie by our order.
  const accepted = new Negotiator({ headers }).encoding(preferred, { preferred });
  return (accepted as Encoding | undefined) ?? 'identity';
}

/** Whether If-None-Match names this ETag. A proxy may have added "W/", which still matches. */
function alreadyHas({ headers }: HttpRequest, etag: string): boolean {
  const tags = headers['if-none-match']?.split(',') ?? [];
  return tags.some((tag) => ['*', etag, `W/${etag}`].includes(tag.trim()));
}

function serveFile(request: HttpRequest, path: string, type: string): HttpResponse {
  const encoding = acceptedEncoding(request);
  const bytes = readFileSync(path + SUFFIXES[encoding]);
  const etag = `"${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}"`;
  const headers = {
    etag,
    vary: 'Accept-Encoding',
    // A browser keeps the file but asks each time, so a deploy never mixes old and new files.
    'cache-control': 'no-cache',
    'content-security-policy': CONTENT_SECURITY_POLICY,
    'referrer-policy': 'no-referrer',
  };
  if (alreadyHas(request, etag)) return withHeaders(empty(304), headers);
  if (encoding === 'identity') return withHeaders(respond(type, bytes.toString()), headers);
  const compressed = { ...respond(type, bytes.toString('base64')), isBase64Encoded: true };
  return withHeaders(compressed, { ...headers, 'content-encoding': encoding });
}

/** The routes of the page's files. Each is read on request, so it adds nothing to a cold start. */
export function staticRoutes(folder: string): Route[] {
  return STATIC_FILES.map(({ path, file, type }) => ({
    method: 'GET',
    path,
    right: 'open',
    handle: ({ request }) => serveFile(request, `${folder}/${file}`, type),
  }));
}
