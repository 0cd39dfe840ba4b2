import { apiRoutes } from '../../functions/api/routes.js';
import { CHAT_BUDGET_MS, chatRoutes } from '../../functions/chat/routes.js';
import { mcpRoute } from '../../functions/mcp/route.js';
import type { FunctionName } from '../../functions/shared/function-names.js';
import { createHandler, type Handler } from '../../functions/shared/http/handler.js';
import { routeFinder } from '../../functions/shared/http/router.js';
import type { Runtime } from '../../functions/shared/runtime/runtime.js';
import { clockWatch } from './clock-watch.js';
import { inTurns } from './in-turns.js';

/** As when deployed, only a request to /mcp loads the MCP SDK. */
const mcp = mcpRoute(async (call) =>
  (await import('../../functions/mcp/exchange.js')).exchange(call),
);

/** The routes of all three functions, for the gateway to learn a path's body limit from. */
export const routesAt = routeFinder([...apiRoutes(''), ...chatRoutes(), mcp]);

export function localHandlers(
  runtime: Runtime,
  staticFolder: string,
): Record<FunctionName, Handler> {
  const watched = clockWatch(runtime.connection);
  return {
    api: watched(createHandler(apiRoutes(staticFolder), runtime)),
    chat: watched(inTurns(createHandler(chatRoutes(), runtime, CHAT_BUDGET_MS))),
    mcp: watched(createHandler([mcp], runtime)),
  };
}
