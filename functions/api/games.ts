// The routes under /games, which have formats and headers of their own.
import type { Call } from '../shared/http/call.js';
import { readInput } from '../shared/http/input.js';
import { type HttpResponse, withHeaders } from '../shared/http/response.js';
import { retryKeyOf } from '../shared/http/retry-key.js';
import type { PathParameters, Route } from '../shared/http/router.js';
import { getGame } from '../shared/operations/get-game.js';
import { inUtc, listGames } from '../shared/operations/list-games.js';
import { type Operation, perform } from '../shared/operations/operation.js';
import { play } from '../shared/operations/play.js';
import { acceptedFormat, inFormat } from './formats.js';

/** POST /games */
async function playRoute(call: Call): Promise<HttpResponse> {
  const { request } = call;
  const { format = acceptedFormat(request, play), ...input } = await readInput(request, play);
  const game = await perform(call, play, { ...input, retryKey: retryKeyOf(request) });
  const isReplay = call.notes.outcomes.length === 0;
  return withHeaders(inFormat(format, game, 201), {
    location: `/games/${game.id}`,
    ...(isReplay && { 'idempotent-replayed': 'true' }),
  });
}

/** GET /games/{id} */
async function getGameRoute(call: Call, path: PathParameters): Promise<HttpResponse> {
  const { request } = call;
  const { format = acceptedFormat(request, getGame), id } = await readInput(request, getGame, path);
  return inFormat(format, await perform(call, getGame, { id }));
}

/** GET /games */
async function listGamesRoute(call: Call): Promise<HttpResponse> {
  const { request, settings } = call;
  const asked = await readInput(request, listGames);
  const { format = acceptedFormat(request, listGames), ...input } = asked;
  const page = await perform(call, listGames, input);
  const response = inFormat(format, page);
  if (!page.nextCursor) return response;

  // The link names the format, so that following it needs no `Accept`.
  const next = {
    room: page.games[0]?.room,
    ...inUtc(input, settings.timeZone),
    cursor: page.nextCursor,
    ...(format !== 'json' && { format }),
  };
  const query = Object.entries(next).map(
    ([name, value]) => `${name}=${encodeURIComponent(value ?? '')}`,
  );
  return withHeaders(response, { link: `</games?${query.join('&')}>; rel="next"` });
}

/** Each is served at the method and path that its operation declares. */
export const GAME_ROUTES = new Map<Operation, Route['handle']>([
  [play, playRoute],
  [getGame, getGameRoute],
  [listGames, listGamesRoute],
]);
