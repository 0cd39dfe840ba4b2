import { unescape as decode } from 'node:querystring';
import { invalidRequest, ServiceError } from '../../../lib/model/service-error.js';
import type { Right } from '../operations/access.js';
import { admitted, type Call } from './call.js';
import { PREFLIGHT_HEADERS } from './cors.js';
import { problem } from './problem.js';
import { empty, type HttpResponse, withHeaders } from './response.js';

export type PathParameters = [name: string, value: string][];

export interface Route {
  method: string;
  /** Any segment may be a parameter, such as `{id}`. */
  path: string;
  right: Right;
  /** In bytes. By default 16 KiB. */
  bodyLimit?: number | undefined;
  handle(call: Call, parameters: PathParameters): Promise<HttpResponse> | HttpResponse;
}

const DEFAULT_BODY_LIMIT = 16 * 1024;

/** The body limit for webhooks and MCP, where even a short command can come in a large payload. */
export const ENVELOPE_LIMIT = 1024 * 1024;

export function routeFinder<Found extends Pick<Route, 'path'>>(
  routes: Found[],
): (path: string) => (Found & { parameters: PathParameters })[] {
  const patterns = routes.map((route) => ({ route, pattern: route.path.split('/') }));
  return (path) => {
    const segments = path.split('/');
    const fits = (part: string, at: number): boolean => part[0] === '{' || part === segments[at];
    return patterns
      .filter(({ pattern }) => pattern.length === segments.length && pattern.every(fits))
      .map(({ route, pattern }) => ({
        ...route,
        parameters: pattern.flatMap(
          (part, at): PathParameters =>
            part[0] === '{' ? [[part.slice(1, -1), decode(segments[at] ?? '')]] : [],
        ),
      }));
  };
}

export function bodyLimitOf(routes: Pick<Route, 'bodyLimit'>[]): number {
  return Math.max(DEFAULT_BODY_LIMIT, ...routes.map(({ bodyLimit = 0 }) => bodyLimit));
}

function wrongMethod(call: Call, routes: Route[]): HttpResponse {
  const methods = routes.map(({ method }) => (method === 'GET' ? 'GET, HEAD' : method)).sort();
  const allow = [...methods, 'OPTIONS'].join(', ');
  const error = call.report(new ServiceError('method_not_allowed', `This route takes ${allow}.`));
  return withHeaders(problem(error, call.request.id), { allow });
}

export function createRouter(routes: Route[]): (call: Call) => Promise<HttpResponse> {
  const routesAt = routeFinder(routes);
  return async (call) => {
    const { method, path, hasGap, headers, body } = call.request;
    const here = routesAt(path);
    const chosen = here.find((route) => route.method === (method === 'HEAD' ? 'GET' : method));
    call.notes.path = (chosen ?? here[0])?.path;
    const limit = bodyLimitOf(here);
    // The declared length counts too, because the local gateway does not wait for a huge body.
    if (body.length > limit || Number(headers['content-length']) > limit) {
      throw new ServiceError('body_too_large', `The body is over ${limit / 1024} KiB.`);
    }
    if (method === 'OPTIONS') return withHeaders(empty(204), PREFLIGHT_HEADERS);

    // A private service does not tell strangers which routes and methods it has.
    const right = chosen?.right ?? (here[0]?.right === 'open' ? 'open' : 'enter');
    const entered = await admitted(call, right);
    // With its room left out, `/rooms//keys` would delete the room "keys".
    if (chosen && method === 'DELETE' && hasGap)
      throw invalidRequest('The path has nothing between two slashes. Is a name missing?');
    if (chosen) return chosen.handle(entered, chosen.parameters);
    if (here.length > 0) return wrongMethod(call, here);
    throw new ServiceError('not_found', 'There is no such route. See /openapi.json.');
  };
}
