import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { Deadline } from '../deadline.js';
import { REQUEST_BUDGET_MS, type Runtime } from '../runtime/runtime.js';
import { startCall } from './call.js';
import { CORS_HEADERS } from './cors.js';
import { problem } from './problem.js';
import { readRequest } from './request.js';
import type { HttpResponse } from './response.js';
import { createRouter, type Route } from './router.js';

export type Handler = (event: APIGatewayProxyEventV2) => Promise<HttpResponse>;

const COMMON_HEADERS = {
  ...CORS_HEADERS,
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
};

/** API Gateway times out at 30 seconds, so a request that seems older means a wrong clock. */
const LONGEST_WAIT_MS = 30_000;

/** The budget runs from when API Gateway got the request, but at least a quarter of it is left. */
function deadlineOf({ requestContext }: APIGatewayProxyEventV2, budgetMs: number): Deadline {
  const waited = Date.now() - requestContext.timeEpoch;
  const spent = waited > 0 && waited < LONGEST_WAIT_MS ? waited : 0;
  return new Deadline(Math.max(budgetMs - spent, budgetMs / 4));
}

/** A Lambda handler that always answers, and logs one record a request. */
export function createHandler(
  routes: Route[],
  runtime: Runtime,
  budgetMs = REQUEST_BUDGET_MS,
): Handler {
  const route = createRouter(routes);
  return async (event) => {
    const started = performance.now();
    const request = readRequest(event);
    const call = startCall(runtime, request, deadlineOf(event, budgetMs));
    const answer = async (): Promise<HttpResponse> => {
      runtime.screen?.(request);
      return route(call);
    };
    const response = await answer().catch((error) => problem(call.report(error), request.id));

    runtime.log({
      requestId: request.id,
      method: request.method,
      status: response.statusCode,
      durationMs: performance.now() - started,
      storeLatencies: call.table.latencies,
      ...call.notes,
    });
    return {
      ...response,
      headers: { ...COMMON_HEADERS, 'x-request-id': request.id, ...response.headers },
      body: request.method === 'HEAD' ? '' : response.body,
    };
  };
}
