import { createHandler } from '../shared/http/handler.js';
import { lambdaRuntime } from '../shared/runtime/lambda-runtime.js';
import { CHAT_BUDGET_MS, chatRoutes } from './routes.js';

/** Short enough for a second attempt to fit a chat's deadline. */
const STORE_ATTEMPT_MS = 800;

export const handler = createHandler(chatRoutes(), lambdaRuntime(STORE_ATTEMPT_MS), CHAT_BUDGET_MS);
