import { setTimeout as pause } from 'node:timers/promises';
import { DAILY_LIMIT, dayOf, timestamp } from '../../../lib/model/periods.js';
import type { Game } from '../../../lib/model/types.js';
import { sideBySide } from '../side-by-side.js';
import { claim, loadAllowance } from '../store/items/allowance.js';
import { loadGame } from '../store/items/game.js';
import { allowanceKey, byPosition, gameIdFor } from '../store/keys.js';
import type { Table } from '../store/table.js';
import type { Context, Operation } from './operation.js';
import { latestGames, type Played } from './place-in-day.js';
import { gameDeleted, idFor, playOnce, type Seat } from './play.js';

/** How long another message gets to store its games, before this one takes them for lost. */
const PATIENCE_MS = 1000;

const loadAll = (table: Table, ids: string[]): Promise<(Game | null | undefined)[]> =>
  sideBySide(ids.map((id) => loadGame(table, id)));

const playAll = (context: Context, seat: Seat, ids: string[]): Promise<Game[]> =>
  sideBySide(ids.map((id) => playOnce(context, seat, id)));

/** The games of a message that has come before, with any that it failed to store and is still allowed. */
async function repeat(
  context: Context,
  seat: Seat,
  ids: string[],
  allowed: string[],
): Promise<Game[]> {
  const loaded = await loadAll(context.table, ids);
  // A player who has been forgotten since must not be stored again.
  if (loaded.includes(null)) throw gameDeleted();
  const found = loaded.filter((game): game is Game => game?.room === seat.room);
  const missing = allowed.filter((id) => !found.some((game) => game.id === id));
  return [...found, ...(await playAll(context, seat, missing))];
}

/** Plays up to `count` of the ids that earlier messages claimed, if those failed to store them. */
async function playLost(
  context: Context,
  seat: Seat,
  ids: string[],
  count: number,
): Promise<Game[]> {
  const { table, newGames } = context;
  const loaded = await loadAll(table, ids);
  const lost = ids.filter((_, at) => loaded[at] === undefined).slice(0, count);
  if (lost.length > 0) await pause(Math.min(PATIENCE_MS, table.deadline.timeLeft() / 2));
  return (await playAll(context, seat, lost)).filter((game) => newGames.includes(game));
}

/** Plays up to `count` games, but none past the player's limit of the day. */
export const playSeveral: Operation<Seat & { count: number }, Played> = {
  right: 'play',
  async run(context, { count, retryKey, ...who }) {
    const { table, settings } = context;
    const seat = { ...who, playedAt: timestamp() };
    const today = dayOf(seat.playedAt, settings.timeZone);
    const key = allowanceKey(seat, today);
    // Each game's id comes from the message's, so a repeat finds its games even on another day.
    const stem = idFor(seat, retryKey);
    const ids = Array.from({ length: Math.min(count, DAILY_LIMIT) }, (_, at) =>
      gameIdFor(stem, String(at)),
    );
    const [latest, [first]] = await Promise.all([
      latestGames(table, who),
      loadAll(table, ids.slice(0, 1)),
    ]);
    const played = latest
      .filter(({ playedAt }) => dayOf(playedAt, settings.timeZone) === today)
      .map(({ id }) => id);
    const hasStored = first !== undefined || latest.some(({ id }) => ids.includes(id));
    const { allowed, isRepeat } = hasStored
      ? { allowed: await loadAllowance(table, key), isRepeat: true }
      : await claim(table, key, played, ids);

    const own = ids.filter((id) => allowed.includes(id));
    const games = await (isRepeat ? repeat(context, seat, ids, own) : playAll(context, seat, own));
    const short = Math.min(ids.length, DAILY_LIMIT - played.length) - games.length;
    if (!isRepeat && short > 0) {
      const unseen = allowed.filter((id) => !own.includes(id) && !played.includes(id));
      games.push(...(await playLost(context, seat, unseen, short)));
    }
    return { games: games.sort(byPosition), several: { latest, used: allowed.length } };
  },
};
