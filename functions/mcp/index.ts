import { createHandler } from '../http/handler.js';
import { lambdaRuntime } from '../runtime/lambda-runtime.js';
import { exchange } from './exchange.js';
import { mcpRoute } from './route.js';

export const handler = createHandler([mcpRoute(exchange)], lambdaRuntime());
