import { createHandler } from '../http/handler.js';
import { lambdaRuntime } from '../runtime/lambda-runtime.js';
import { apiRoutes } from './routes.js';

export const handler = createHandler(apiRoutes(`${import.meta.dirname}/static`), lambdaRuntime());
