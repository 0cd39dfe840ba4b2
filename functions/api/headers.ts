// The headers that the answers under /games have beside their body.
import type { Game, GamePage } from '../../lib/model/types.js';
import type { Call } from '../shared/http/call.js';
import { inUtc } from '../shared/operations/list-games.js';

type Headers = Record<string, string>;

const play = ({ notes }: Call, game: Game): Headers => ({
  location: `/games/${game.id}`,
  ...(notes.outcomes.length === 0 && { 'idempotent-replayed': 'true' }),
});

/** The link to the next page names the format, so that following it needs no `Accept`. */
function listGames({ settings }: Call, page: GamePage, input: object, format: string): Headers {
  if (!page.nextCursor) return {};
  const next = {
    room: page.games[0]?.room,
    ...inUtc(input, settings.timeZone),
    cursor: page.nextCursor,
    ...(format !== 'json' && { format }),
  };
  const query = Object.entries(next).map(
    ([name, value]) => `${name}=${encodeURIComponent(value ?? '')}`,
  );
  return { link: `</games?${query.join('&')}>; rel="next"` };
}

type Rule = (call: Call, answer: never, input: object, format: string) => Headers;

export const HEADERS: Record<string, Rule> = { play, listGames };
