import { readInput } from '../shared/http/input.js';
import { empty, json } from '../shared/http/response.js';
import type { Route } from '../shared/http/router.js';
import { getGame } from '../shared/operations/get-game.js';
import { OPERATIONS } from '../shared/operations/list.js';
import { listGames } from '../shared/operations/list-games.js';
import { type Declaration, type Operation, perform } from '../shared/operations/operation.js';
import { play } from '../shared/operations/play.js';
import { getGameRoute, listGamesRoute, playRoute } from './games.js';
import { staticRoutes } from './static-files.js';

/** Games have formats and headers of their own. Every other operation gets a `jsonRoute`. */
const GAME_ROUTES = new Map<Operation, Route['handle']>([
  [play, playRoute],
  [getGame, getGameRoute],
  [listGames, listGamesRoute],
]);

/** True for routes such as /health, which ignore any query or body that an uptime monitor adds. */
export const isForMonitors = ({ right, input }: Declaration): boolean =>
  right === 'open' && Object.keys(input().shape).length === 0;

function jsonRoute(operation: Operation): Route['handle'] {
  return async (call, path) => {
    const input = isForMonitors(operation) ? {} : await readInput(call.request, operation, path);
    const output = await perform(call, operation, input);
    return operation.output ? json(output, operation.http?.status) : empty(204);
  };
}

export function apiRoutes(staticFolder: string): Route[] {
  const operationRoutes = OPERATIONS.flatMap((operation) => {
    const { http, right } = operation;
    const handle = GAME_ROUTES.get(operation) ?? jsonRoute(operation);
    return http ? { ...http, right, handle } : [];
  });
  return [...operationRoutes, ...staticRoutes(staticFolder)];
}
