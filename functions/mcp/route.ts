import { ENVELOPE_LIMIT, type Route } from '../shared/http/router.js';

/** `handle` is passed in so that the local service can load the MCP SDK only on demand. */
export function mcpRoute(handle: Route['handle']): Route {
  return { method: 'POST', path: '/mcp', right: 'enter', bodyLimit: ENVELOPE_LIMIT, handle };
}
