import { setTimeout as pause } from 'node:timers/promises';
import { DAILY_LIMIT, dayOf, timestamp } from '../../../lib/model/periods.js';
import type { Game } from '../../../lib/model/types.js';
import { sideBySide } from '../side-by-side.js';
import { loadAllowance, saveAllowance } from '../store/items/allowance.js';
import { type GameSummary, loadGame } from '../store/items/game.js';
import { allowanceKey, byPosition, gameIdFor } from '../store/keys.js';
import type { Table } from '../store/table.js';
import type { Context, Operation } from './operation.js';
import { latestGames } from './place-in-day.js';
import { gameDeleted, idFor, playOnce, type Seat } from './play.js';

/** How long another message gets to store its games, before this one takes them for lost. */
const PATIENCE_MS = 1000;

/**
 * Puts the day's `played` ids in its allowance, and then as many of a message's `ids` as fit. It is
 * a repeat if some of those were there already.
 */
async function claim(
  table: Table,
  key: string,
  played: string[],
  ids: string[],
): Promise<{ allowed: string[]; isRepeat: boolean }> {
  // Most days have one such message, so the first try takes the item to be missing.
  for (let before: string[] = []; ; before = await loadAllowance(table, key)) {
    const isRepeat = ids.some((id) => before.includes(id));
    if (isRepeat || before.length >= DAILY_LIMIT) return { allowed: before, isRepeat };
    const allowed = [...new Set([...before, ...played, ...ids])].slice(0, DAILY_LIMIT);
    if (await saveAllowance(table, key, before, allowed)) return { allowed, isRepeat };
  }
}

const loadAll = (table: Table, ids: string[]): Promise<(Game | null | undefined)[]> =>
  sideBySide(ids.map((id) => loadGame(table, id)));

const playAll = (context: Context, seat: Seat, ids: string[]): Promise<Game[]> =>
  sideBySide(ids.map((id) => playOnce(context, seat, id)));

/** The games of a message that has come before, with any that it was allowed and did not store. */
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
  const missing = ids.filter((id) => allowed.includes(id) && !found.some((game) => game.id === id));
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

/**
 * Plays up to `count` games, but none past the player's limit of the day. Gives them oldest first,
 * with the player's `latest` games from before.
 */
export const playSeveral: Operation<
  Seat & { count: number },
  { games: Game[]; latest: GameSummary[] }
> = {
  right: 'play',
  async run(context, { count, retryKey, ...who }) {
    const { table, settings } = context;
    const seat = { ...who, playedAt: timestamp() };
    const dateOf = ({ playedAt }: { playedAt: string }): string =>
      dayOf(playedAt, settings.timeZone);
    // Each game's id comes from the message's, so a repeat finds its games even on another day.
    const stem = idFor(seat, retryKey);
    const ids = Array.from({ length: Math.min(count, DAILY_LIMIT) }, (_, at) =>
      gameIdFor(stem, String(at)),
    );
    const [latest, [first]] = await Promise.all([
      latestGames(table, who),
      loadAll(table, ids.slice(0, 1)),
    ]);
    if (first === null) throw gameDeleted();
    const earlier = first ?? latest.find(({ id }) => ids.includes(id));
    const key = allowanceKey(seat, dateOf(earlier ?? seat));
    const played = latest.filter((game) => dateOf(game) === dateOf(seat)).map(({ id }) => id);
    const { allowed, isRepeat } = earlier
      ? { allowed: await loadAllowance(table, key), isRepeat: true }
      : await claim(table, key, played, ids);
    if (isRepeat)
      return { games: (await repeat(context, seat, ids, allowed)).sort(byPosition), latest };

    const own = await playAll(
      context,
      seat,
      ids.filter((id) => allowed.includes(id)),
    );
    const unseen = allowed.filter((id) => !ids.includes(id) && !played.includes(id));
    const short = Math.min(ids.length, DAILY_LIMIT - played.length) - own.length;
    const lost = short > 0 ? await playLost(context, seat, unseen, short) : [];
    return { games: [...own, ...lost].sort(byPosition), latest };
  },
};
