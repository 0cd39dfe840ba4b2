import { readInput } from '../shared/http/input.js';
import { empty, withHeaders } from '../shared/http/response.js';
import { retryKeyOf } from '../shared/http/retry-key.js';
import type { Route } from '../shared/http/router.js';
import { OPERATIONS } from '../shared/operations/list.js';
import {
  type Declaration,
  type DeclaredOperation,
  perform,
} from '../shared/operations/operation.js';
import { acceptedFormat, inFormat } from './formats.js';
import { HEADERS } from './headers.js';
import { staticRoutes } from './static-files.js';

/** True for routes such as /health, which ignore any query or body that an uptime monitor adds. */
export const isForMonitors = ({ right, input }: Declaration): boolean =>
  right === 'open' && Object.keys(input().shape).length === 0;

const routeOf = ([name, operation]: [string, DeclaredOperation]): Route => ({
  ...operation.http,
  right: operation.right,
  async handle(call, path) {
    const { request } = call;
    const asked = isForMonitors(operation) ? {} : await readInput(request, operation, path);
    const { format = acceptedFormat(request, operation), ...input } = asked;
    const retryKey = operation.takesRetryKey && retryKeyOf(request);
    const answer = (await perform(call, operation, { ...input, retryKey })) as never;
    if (!operation.output) return empty(204);
    const headers = HEADERS[name]?.(call, answer, input, format) ?? {};
    return withHeaders(inFormat(format, answer, operation.http.status), headers);
  },
});

export function apiRoutes(staticFolder: string): Route[] {
  return [...Object.entries(OPERATIONS).map(routeOf), ...staticRoutes(staticFolder)];
}
