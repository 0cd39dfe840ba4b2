import { jsonObjectIn } from '../model/json.js';
import type { ErrorCode, Particulars } from '../model/service-error.js';
import { PasslineError } from './passline-error.js';
import { serviceUrl } from './service-url.js';

export interface ClientOptions {
  url: string | URL;
  apiKey?: string | undefined;
  /** For each attempt. By default 15,000. */
  timeoutMs?: number | undefined;
  /** Further attempts after no answer, a 429 or a 5xx. By default 3. */
  retries?: number | undefined;
  /** Further attempts after a 429 or `stats_pending`, which only need time. By default `retries`. */
  patience?: number | undefined;
  /** Ends this client's calls, and their retries, with the signal's reason. */
  signal?: AbortSignal | undefined;
}

interface Call {
  query?: object;
  /** By default GET or, with a body, POST. */
  method?: 'DELETE';
  body?: object;
  idempotencyKey?: string;
}

export type Send = <Answer>(path: string, call?: Call) => Promise<Answer>;

const LONGEST_PAUSE_MS = 5000;

// Checked here because fetch's own complaint would quote the value, which may be the key.
function headerValue(name: string, value: string): string {
  if (/^[ -~]+$/.test(value)) return value;
  throw new PasslineError(`"${name}" must be printable ASCII.`, { code: 'invalid_request' });
}

export function segment(name: string, value: string): string {
  // An empty segment, "." or ".." would make the URL point to another route.
  if (!/^\.{0,2}$/.test(value ?? '')) return encodeURIComponent(value);
  throw new PasslineError(`"${name}" is missing or malformed.`, { code: 'invalid_request' });
}

/** A Date as ISO text. A bad one becomes "Invalid Date", which is refused, rather than null. */
export function asText(value: { toJSON?(): unknown; toString(): string }): string {
  return String(value.toJSON?.() ?? value);
}

function queryString(query: object = {}): string {
  const pairs = Object.entries(query)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]): [string, string] => [name, asText(value)]);
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : '';
}

function errorOf(status: number, body: Record<string, unknown> = {}): PasslineError {
  const text = (value: unknown): string | undefined =>
    typeof value === 'string' ? value : undefined;
  const { code, reason, errors }: Particulars & { code?: ErrorCode } =
    body.type === 'about:blank' ? body : {};
  const fallback = status === 429 ? 'throttled' : status >= 500 ? 'gateway_error' : 'bad_answer';
  return new PasslineError(
    text(body.detail) ?? text(body.message) ?? `The answer (HTTP ${status}) is not from Passline.`,
    { status, code: code ?? fallback, requestId: text(body.requestId), reason, errors },
  );
}

function silence(base: string, cause: unknown): PasslineError {
  return (cause as Error).name === 'TimeoutError'
    ? new PasslineError(`${base} did not answer in time.`, { code: 'timeout', cause })
    : new PasslineError(`${base} cannot be reached.`, { code: 'unreachable', cause });
}

export function mayPass({ status }: PasslineError): boolean {
  return status === 0 || status === 429 || status >= 500;
}

/** Sends calls to a service and retries them, so each has to be safe to repeat. */
export function createTransport(options: ClientOptions): Send {
  const { timeoutMs = 15_000, retries = 3, patience = retries, signal } = options;
  if (
    !Number.isInteger(timeoutMs) ||
    timeoutMs < 1 ||
    timeoutMs >= 2 ** 31 ||
    !(Math.min(retries, patience) >= 0)
  ) {
    const message =
      '"timeoutMs" must be a whole number from 1, and "retries" and "patience" from 0.';
    throw new PasslineError(message, { code: 'invalid_request' });
  }
  const base = serviceUrl(options.url);
  const apiKey = options.apiKey?.trim();
  const authorization = apiKey && `Bearer ${headerValue('apiKey', apiKey)}`;

  return async <Answer>(path: string, { method, query, body, idempotencyKey }: Call = {}) => {
    const url = base + path + queryString(query);
    const request: RequestInit = {
      method: method ?? (body ? 'POST' : 'GET'),
      body: body && JSON.stringify(body),
      headers: {
        accept: 'application/json',
        ...(body && { 'content-type': 'application/json' }),
        ...(authorization && { authorization }),
        ...(idempotencyKey !== undefined && {
          'idempotency-key': headerValue('idempotencyKey', idempotencyKey),
        }),
      },
      // Following a redirect would turn a play into a GET of the list.
      redirect: 'manual',
    };

    for (let attempt = 0; ; attempt++) {
      let error: PasslineError;
      let pauseMs = 100 * 2 ** attempt * (1 + Math.random());
      try {
        const timeout = AbortSignal.timeout(timeoutMs);
        const response = await fetch(url, {
          ...request,
          signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
        });
        if (response.status === 204) return undefined as Answer;
        const answer = jsonObjectIn(await response.text());
        if (response.ok && answer) return answer as Answer;
        error = errorOf(response.status, answer);
        pauseMs += 1000 * Number(response.headers.get('retry-after')) || 0;
      } catch (cause) {
        signal?.throwIfAborted();
        error = silence(base, cause);
      }
      const needsTime = error.status === 429 || error.code === 'stats_pending';
      if (!mayPass(error) || attempt >= (needsTime ? patience : retries))
        throw Object.assign(error, { idempotencyKey });
      await new Promise((resume) => setTimeout(resume, Math.min(pauseMs, LONGEST_PAUSE_MS)));
    }
  };
}
