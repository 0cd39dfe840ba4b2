import * as z from 'zod/mini';
import { readInstant } from '../../../lib/model/instant.js';
import type { TimeZone } from '../../../lib/model/time-zone.js';
import type { GamePage } from '../../../lib/model/types.js';
import { answer, gameAnswer, textOrNull } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { invalidField } from '../schemas/validate.js';
import { readCursor, writeCursor } from '../store/cursor.js';
import { readGames } from '../store/history.js';
import { positionOf } from '../store/keys.js';
import { operation } from './operation.js';

export function inUtc<Query extends { since?: string; until?: string }>(
  query: Query,
  zone: TimeZone,
): Query {
  const { since, until } = query;
  return {
    ...query,
    ...(since && { since: readInstant(since, zone) }),
    ...(until && { until: readInstant(until, zone) }),
  };
}

export const listGames = operation({
  summary: "List a page of a room's or a player's games, newest first",
  right: 'read',
  input: () =>
    z.strictObject({
      ...field.scope,
      since: z.optional(field.since),
      until: z.optional(field.until),
      limit: z.optional(field.limit()),
      cursor: z.nullish(field.cursor),
    }),
  output: answer<GamePage>('GamePage', () =>
    z.object({ games: z.array(gameAnswer), nextCursor: textOrNull() }),
  ),
  http: { method: 'GET', path: '/games', formats: ['json', 'text', 'csv'] },
  tool: { name: 'list_games', title: 'List games' },
  async run({ table, settings }, typed) {
    const request = inUtc(typed, settings.timeZone);
    const { room, player, since, until, cursor, limit = 20 } = request;
    if (since && until && since > until) throw invalidField('since', 'is later than "until"');

    const to = cursor ? readCursor(cursor, request) : until;
    const range = { room, player, from: since, to, order: 'newest' as const };
    // One game more than asked for tells whether there is a next page, and where it starts.
    const games = await readGames(table, { ...range, limit: limit + 1 });
    const [next] = games.splice(limit);
    return { games, nextCursor: next ? writeCursor(positionOf(next), request) : null };
  },
});
