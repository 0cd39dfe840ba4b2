import { createHandler } from '../shared/http/handler.js';
import { lambdaRuntime } from '../shared/runtime/lambda-runtime.js';
import { apiRoutes } from './routes.js';

export const handler = createHandler(apiRoutes(`${import.meta.dirname}/static`), lambdaRuntime());
