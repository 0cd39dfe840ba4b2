import { apiRoutes } from '../../functions/api/routes.js';
import { CHAT_BUDGET_MS, chatRoutes } from '../../functions/chat/routes.js';
import { createHandler, type Handler } from '../../functions/http/handler.js';
import { routeFinder } from '../../functions/http/router.js';
import { mcpRoute } from '../../functions/mcp/route.js';
import type { FunctionName } from '../../functions/paths.js';
import type { Runtime } from '../../functions/runtime/runtime.js';

/** As when deployed, only a request to /mcp loads the MCP SDK. */
const mcp = mcpRoute(async (call) =>
  (await import('../../functions/mcp/exchange.js')).exchange(call),
);

/** The routes of all three functions, for the gateway to learn a path's body limit from. */
export const routesAt = routeFinder([...apiRoutes(''), ...chatRoutes(), mcp]);

/** The three functions in one process. */
export function localHandlers(
  runtime: Runtime,
  staticFolder: string,
): Record<FunctionName, Handler> {
  return {
    api: createHandler(apiRoutes(staticFolder), runtime),
    chat: createHandler(chatRoutes(), runtime, CHAT_BUDGET_MS),
    mcp: createHandler([mcp], runtime),
  };
}
