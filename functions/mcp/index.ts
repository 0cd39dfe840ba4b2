import { createHandler } from '../shared/http/handler.js';
import { lambdaRuntime } from '../shared/runtime/lambda-runtime.js';
import { exchange } from './exchange.js';
import { mcpRoute } from './route.js';

export const handler = createHandler([mcpRoute(exchange)], lambdaRuntime());
