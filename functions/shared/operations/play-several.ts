import * as z from 'zod/mini';
import { boundsOf, DAILY_LIMIT, timestamp } from '../../../lib/model/periods.js';
import type { Game } from '../../../lib/model/types.js';
import * as field from '../schemas/fields.js';
import { sideBySide } from '../side-by-side.js';
import { readSummaries } from '../store/history.js';
import { loadGame } from '../store/items/game.js';
import { byPosition, gameIdFor } from '../store/keys.js';
import { type Context, operation } from './operation.js';
import { idFor, playOnce, type Seat } from './play.js';

/**
 * How many of the day's games the player had left when a message first came. A repeat finds the
 * message's first game, counts the other games up to that, and so reckons as the first delivery did.
 */
async function gamesLeft({ table, settings }: Context, seat: Seat, ids: string[]): Promise<number> {
  const first = await loadGame(table, ids[0] as string);
  const day = boundsOf('day', (first ?? seat).playedAt as string, settings.timeZone);
  const games = await readSummaries(table, {
    ...seat,
    from: day.from as string,
    to: first ? `${first.playedAt}~` : (day.until as string),
    order: 'oldest',
    limit: DAILY_LIMIT + ids.length,
  });
  return Math.max(first ? 1 : 0, DAILY_LIMIT - games.filter(({ id }) => !ids.includes(id)).length);
}

export const playSeveral = operation({
  name: 'playSeveral',
  summary: `Play up to a number of games, but none past the player's ${DAILY_LIMIT} of the day, and give them in stored order`,
  right: 'play',
  input: () =>
    z.strictObject({ ...field.scope, displayName: z.nullish(field.displayName), count: z.int() }),
  takesRetryKey: true,
  async run(context, { count, retryKey, ...who }): Promise<Game[]> {
    const seat = { ...who, playedAt: timestamp() };
    // Each game has an id of its own, so a repeat is so many replays and needs no transaction.
    const stem = idFor(seat, retryKey);
    const ids = Array.from({ length: Math.min(count, DAILY_LIMIT) }, (_, at) =>
      gameIdFor(stem, String(at)),
    );
    const wanted = ids.slice(0, await gamesLeft(context, seat, ids));
    return (await sideBySide(wanted.map((id) => playOnce(context, seat, id)))).sort(byPosition);
  },
});
