import { timestamp } from '../../../lib/model/periods.js';
import { ServiceError } from '../../../lib/model/service-error.js';
import { ranOutOfTime } from '../store/errors.js';
import { readSummaries } from '../store/history.js';
import type { GameSummary } from '../store/items/game.js';
import type { RoomItem } from '../store/items/room.js';
import { justAfter } from '../store/keys.js';
import type { Table } from '../store/table.js';
import { Checkpoint } from './checkpoint.js';
import { type Fold, SETTLING_MS } from './fold.js';

const BATCH_SIZE = 1000;

/** The rest of a request's time is kept for saving what has been counted. */
const SHARE_FOR_READING = 0.7;

/** A checkpoint is saved again when it lags by more games than its size in KB, or than this. */
const MOST_GAMES_BEHIND = 50;

export interface CountOptions {
  /** The room's item, where one read of it serves several counts. */
  roomItem?: RoomItem;
  /** Fails the count if its checkpoint cannot be saved. */
  mustSave?: boolean;
  /** Saves even a small checkpoint only when it is far behind. */
  savesSeldom?: boolean;
}

async function countOn<State>(
  table: Table,
  fold: Fold<State>,
  checkpoint: Checkpoint<State>,
  { roomItem, mustSave, savesSeldom }: CountOptions,
): Promise<State[]> {
  const settledBefore = timestamp(-SETTLING_MS);
  const isFull = (): boolean => fold.growth?.isFull(checkpoint.states) ?? false;
  let hasMore = true;
  const nextBatch = async (reader: Table): Promise<GameSummary[]> => {
    const from = [fold.stretch.from ?? '', justAfter(checkpoint.through)].sort()[1];
    const games = await readSummaries(reader, {
      ...fold.stretch,
      from,
      order: 'oldest',
      limit: BATCH_SIZE,
    });
    hasMore = games.length === BATCH_SIZE;
    return games;
  };
  await checkpoint.load(roomItem);

  const hurried = table.withShareOfTime(SHARE_FOR_READING);
  let behind = 0;
  let unsettled: GameSummary[] = [];
  let interruption: unknown;
  try {
    while (hasMore && unsettled.length === 0 && !isFull()) {
      // The first batch may take all of the time, since there is nothing to save before it.
      const games = await nextBatch(behind === 0 ? table : hurried);
      const settled = games.filter(({ playedAt }) => playedAt < settledBefore);
      checkpoint.add(settled);
      behind += settled.length;
      unsettled = games.slice(settled.length);
    }
  } catch (error) {
    interruption = error;
  }

  const kilobytes = checkpoint.storedBytes >> 10;
  if (behind > MOST_GAMES_BEHIND || (behind > kilobytes && !savesSeldom)) {
    // If the save fails, this count is still right. The next one only has more games to read.
    await checkpoint.save().catch((error) => {
      if (mustSave || error.code !== 'store_unavailable') throw error;
    });
  }
  if (interruption) throw interruption;

  checkpoint.add(unsettled);
  while (hasMore && !isFull()) checkpoint.add(await nextBatch(table));
  if (isFull()) throw fold.growth?.tooLarge();
  return checkpoint.states;
}

/** The exact count, in one or more parts: the stored checkpoint, plus the games after it. */
export async function count<State>(
  table: Table,
  fold: Fold<State>,
  options: CountOptions = {},
): Promise<State[]> {
  const checkpoint = new Checkpoint(table, fold);
  try {
    return await countOn(table, fold, checkpoint, options);
  } catch (error) {
    if (!ranOutOfTime(error)) throw error;
    const when = checkpoint.isOnHold ? 'in a minute' : 'to carry on';
    throw new ServiceError(
      'stats_pending',
      `The service is still counting a long history. Ask again ${when}.`,
    );
  }
}
