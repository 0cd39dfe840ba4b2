import { setTimeout as pause } from 'node:timers/promises';
import { PERIODS } from '../../../lib/model/periods.js';
import { DAY_MS } from '../../../lib/model/time-zone.js';
import type { Game, Progress } from '../../../lib/model/types.js';
import { POSITION } from '../store/definition.js';
import { ranOutOfTime, Unreadable } from '../store/errors.js';
import { readItems } from '../store/history.js';
import { toGame } from '../store/items/game.js';
import { markErasing } from '../store/items/room.js';
import { justAfter, partKey, partOf, type Scope, statsKey } from '../store/keys.js';
import { type Item, inGroups, sideBySide, type Table } from '../store/table.js';
import { boardKeyOn } from './tallies.js';

type Erased = Scope & { to?: string };

interface Options {
  /** How long the index may lack a game. */
  lagMs?: number;
  /** Reads games of the scope without the index, which may be further behind than that. */
  readUnlisted?(): Promise<Item[]>;
  /** The keys of the items that are deleted ahead of a game. By default, its checkpoints. */
  keysOf?(game: Game): string[];
}

const BATCH_SIZE = 100;

/** No write starts after this share of the request's time, so those in flight can still finish. */
const SHARE_FOR_WORK = 0.85;

export function checkpointsOf({ room, player, playedAt }: Game): string[] {
  // Boards are keyed by local date. In any time zone, that is the UTC date or one next to it.
  const dates = [-DAY_MS, 0, DAY_MS].map((shift) =>
    new Date(Date.parse(playedAt) + shift).toJSON(),
  );
  const boards = PERIODS.flatMap((period) => dates.map((date) => boardKeyOn(room, period, date)));
  const part = partOf(player);
  return [
    ...boards,
    ...boards.map((key) => partKey(key, part)),
    statsKey({ room }),
    statsKey({ room, player }),
  ];
}

/** The games among the items. What is wrong with each other item is added to `unread`. */
function readable(items: Item[], unread: string[]): Game[] {
  return items.flatMap((item) => {
    try {
      return toGame(item);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      unread.push(...error.reasons);
      return [];
    }
  });
}

const placeOf = (item: Item): string => item[POSITION]?.S as string;

/** The scope's items in batches: those in the index, and then any that are found without it. */
async function* batchesOf(table: Table, scope: Erased, options: Options): AsyncGenerator<Item[]> {
  let from: string | undefined;
  do {
    const items = await readItems(table, { ...scope, from, order: 'oldest', limit: BATCH_SIZE });
    yield items;
    const last = items[BATCH_SIZE - 1];
    from = last && justAfter(placeOf(last));
  } while (from);
  yield (await options.readUnlisted?.()) ?? [];
}

/**
 * Runs `change` (delete or move) on a scope's games until time runs out, and counts those that it
 * changed. They leave the scope, so the next request needs no cursor. It is done when a read that
 * begins after `lagMs` finds no more, since the index may lack the latest games until then.
 *
 * Checkpoints are deleted first, because their keys can be derived only from the unchanged games. An
 * item that cannot be read holds up no other, but fails the erasure at its end.
 */
export async function erase(
  table: Table,
  scope: Erased,
  change: (game: Game) => Promise<boolean>,
  options: Options = {},
): Promise<Progress> {
  const { lagMs = table.connection.indexLagMs, keysOf = checkpointsOf } = options;
  const work = table.withShareOfTime(SHARE_FOR_WORK).deadline;
  const caughtUpAt = performance.now() + lagMs;
  const seen = new Set<string>();
  const deleted = new Set<string>();
  const unread: string[] = [];
  let games = 0;
  let isMarked = false;
  let isCaughtUp = lagMs === 0;
  try {
    for (;;) {
      const seenBefore = seen.size;
      for await (const read of batchesOf(table, scope, options)) {
        // The index shows an erased game for a while.
        const items = read.filter((item) => !seen.has(placeOf(item)));
        if (items.length === 0) continue;
        for (const item of items) seen.add(placeOf(item));
        if (!isMarked) await markErasing(table, scope.room);
        isMarked = true;
        const batch = readable(items, unread);
        const keys = new Set([statsKey(scope), ...batch.flatMap(keysOf)]);
        await table.writeAll([...keys].filter((key) => !deleted.has(key)));
        for (const key of keys) deleted.add(key);

        for (const group of inGroups(batch)) {
          if (games > 0 && work.timeLeft() === 0) return { games, done: false };
          games += await countWritten(group, change);
        }
      }
      if (isCaughtUp && seen.size === seenBefore) break;
      const waitMs = isCaughtUp ? 0 : Math.ceil(caughtUpAt - performance.now());
      if (waitMs > work.timeLeft()) return { games, done: false };
      if (waitMs > 0) await pause(waitMs);
      isCaughtUp = true;
    }
  } catch (error) {
    if (games > 0 && ranOutOfTime(error)) return { games, done: false };
    throw error;
  }
  if (unread.length > 0) throw new Unreadable(unread);
  return { games, done: true };
}

export async function countWritten(
  games: Game[],
  write: (game: Game) => Promise<boolean>,
): Promise<number> {
  return (await sideBySide(games.map(write))).filter(Boolean).length;
}
