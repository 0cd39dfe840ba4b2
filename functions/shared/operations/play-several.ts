import { boundsOf, DAILY_LIMIT, timestamp } from '../../../lib/model/periods.js';
import type { Game } from '../../../lib/model/types.js';
import { sideBySide } from '../side-by-side.js';
import { readSummaries } from '../store/history.js';
import { loadGame } from '../store/items/game.js';
import { byPosition, gameIdFor, throughMoment } from '../store/keys.js';
import type { Context, Operation } from './operation.js';
import { gameDeleted, idFor, playOnce, type Seat } from './play.js';

/**
 * How many of the day's games the player had left when a message first came. A repeat counts only
 * up to the `first` game that the message stored, and so reckons as its first delivery did.
 */
async function gamesLeft(
  { table, settings }: Context,
  seat: Seat & { playedAt: string },
  ids: string[],
  first: Game | undefined,
): Promise<number> {
  const day = boundsOf('day', (first ?? seat).playedAt, settings.timeZone);
  const games = await readSummaries(table, {
    ...seat,
    from: day.from as string,
    to: first ? throughMoment(first.playedAt) : (day.until as string),
    order: 'oldest',
    limit: DAILY_LIMIT + ids.length,
  });
  return DAILY_LIMIT - games.filter(({ id }) => !ids.includes(id)).length;
}

/** Plays up to `count` games, but none past the player's limit of the day. Gives them oldest first. */
export const playSeveral: Operation<Seat & { count: number }, Game[]> = {
  right: 'play',
  async run(context, { count, retryKey, ...who }) {
    const seat = { ...who, playedAt: timestamp() };
    // Each game has an id of its own, so a repeat finds those that are stored and plays the rest.
    const stem = idFor(seat, retryKey);
    const ids = Array.from({ length: Math.min(count, DAILY_LIMIT) }, (_, at) =>
      gameIdFor(stem, String(at)),
    );
    const loaded = await sideBySide(ids.map((id) => loadGame(context.table, id)));
    const found = loaded.filter((game): game is Game => game?.room === seat.room).sort(byPosition);
    // A player who has been forgotten since must not be stored again.
    if (loaded.includes(null) || found.some(({ player }) => !player)) throw gameDeleted();

    const left = await gamesLeft(context, seat, ids, found[0]);
    const missing = ids.filter((id, at) => at < left && !found.some((game) => game.id === id));
    const played = await sideBySide(missing.map((id) => playOnce(context, seat, id)));
    return [...found, ...played].sort(byPosition);
  },
};
