import { readInput } from '../shared/http/input.js';
import { empty, json } from '../shared/http/response.js';
import { retryKeyOf } from '../shared/http/retry-key.js';
import type { Route } from '../shared/http/router.js';
import { OPERATIONS } from '../shared/operations/list.js';
import {
  type Declaration,
  type DeclaredOperation,
  perform,
} from '../shared/operations/operation.js';
import { GAME_ROUTES } from './games.js';
import { staticRoutes } from './static-files.js';

/** True for routes such as /health, which ignore any query or body that an uptime monitor adds. */
export const isForMonitors = ({ right, input }: Declaration): boolean =>
  right === 'open' && Object.keys(input().shape).length === 0;

/** The route of any operation that has none of its own. */
function jsonRoute(operation: DeclaredOperation): Route['handle'] {
  return async (call, path) => {
    const input = isForMonitors(operation) ? {} : await readInput(call.request, operation, path);
    const retryKey = operation.takesRetryKey && retryKeyOf(call.request);
    const output = await perform(call, operation, { ...input, retryKey });
    return operation.output ? json(output, operation.http.status) : empty(204);
  };
}

export function apiRoutes(staticFolder: string): Route[] {
  const operationRoutes = OPERATIONS.map((operation) => {
    const { http, right } = operation;
    const handle = GAME_ROUTES.get(operation) ?? jsonRoute(operation);
    return { ...http, right, handle };
  });
  return [...operationRoutes, ...staticRoutes(staticFolder)];
}
