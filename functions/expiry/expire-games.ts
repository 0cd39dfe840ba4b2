// The job that deletes old games. It keeps no cursor, so after a kill the next run just carries on.
// DynamoDB's TTL is no substitute: it would miss games already stored, and leave names in checkpoints.

import { setTimeout as pause } from 'node:timers/promises';
import { PERIODS } from '../../lib/model/periods.js';
import { ServiceError } from '../../lib/model/service-error.js';
import { DAY_MS, type TimeZone } from '../../lib/model/time-zone.js';
import type { Game } from '../../lib/model/types.js';
import type { Connection } from '../shared/aws/connect.js';
import { timeOnHold } from '../shared/counting/checkpoint.js';
import { count } from '../shared/counting/count.js';
import { erase } from '../shared/counting/erase.js';
import type { Fold } from '../shared/counting/fold.js';
import { statsFold } from '../shared/counting/stats.js';
import { boardFold } from '../shared/counting/tallies.js';
import { Deadline } from '../shared/deadline.js';
import { readItems, roomAfter } from '../shared/store/history.js';
import { deleteGame } from '../shared/store/items/game.js';
import { loadRoom, markCounted } from '../shared/store/items/room.js';
import { sideBySide, Table, WRITES_AT_ONCE } from '../shared/store/table.js';

/** Each step is as short as a request, since an erasure blocks checkpoint saves for only a minute. */
const STEP_MS = 5000;

/** Each group of deletes takes this long. That is 500 a second, half of an index partition's limit. */
const GROUP_MS = 2 * WRITES_AT_ONCE;

interface Job {
  connection: Connection;
  timeZone: TimeZone;
  /** Games before this moment are deleted. */
  before: string;
  signal?: AbortSignal;
  /** Called as the job goes, since a run that Lambda stops cannot report at its end. */
  onDeleted(games: number): void;
  onError(error: ServiceError): void;
}

function nextStep({ connection, signal }: Job): Table {
  signal?.throwIfAborted();
  return new Table(connection, new Deadline(STEP_MS));
}

/** False when the step ran out of time before the room's last old game. */
async function deleteForOneStep(job: Job, room: string): Promise<boolean> {
  const table = nextStep(job);
  let deleted = 0;
  const paced = async (game: Game): Promise<boolean> => {
    const [isDeleted] = await Promise.all([deleteGame(table, game), pause(GROUP_MS)]);
    if (isDeleted) deleted++;
    return isDeleted;
  };
  try {
    // These games are days old, so there is no lag to wait for.
    return (await erase(table, { room, to: job.before }, paced, { lagMs: 0 })).done;
  } finally {
    if (deleted > 0) job.onDeleted(deleted);
  }
}

async function deleteOldGames(job: Job, room: string): Promise<void> {
  const due = await readItems(nextStep(job), { room, to: job.before, order: 'oldest', limit: 1 });
  for (let isDone = due.length === 0; !isDone; ) isDone = await deleteForOneStep(job, room);
}

/** The counts that an erasure deletes. `checkpointsOf` reaches the boards of two kept days too. */
function erasedCounts({ before, timeZone }: Job, room: string): Fold<unknown>[] {
  const days = [before, new Date(Date.parse(before) + 1.5 * DAY_MS).toJSON()];
  const boards = PERIODS.flatMap((period) =>
    days.map((day) => boardFold(room, period, day, timeZone)),
  );
  return [statsFold({ room }), ...new Map(boards.map((fold) => [fold.key, fold])).values()];
}

function needsMoreTime(error: ServiceError): boolean {
  if (error.code !== 'stats_pending' && error.code !== 'too_many_players') throw error;
  return error.code === 'stats_pending';
}

/** Saves the counts that an erasure deleted, so that no member has to wait for them. */
async function countAgain(job: Job, room: string): Promise<void> {
  const roomItem = await loadRoom(nextStep(job), room);
  const { erasedAt, countedAfter } = roomItem;
  if (!erasedAt || erasedAt === countedAfter) return;
  const waitMs = timeOnHold(roomItem);
  if (waitMs > 0) {
    await pause(waitMs, undefined, { signal: job.signal });
    return countAgain(job, room);
  }
  const table = nextStep(job);
  const unfinished = await sideBySide(
    erasedCounts(job, room).map((fold) =>
      count(table, fold, { mustSave: true }).then(() => false, needsMoreTime),
    ),
  );
  if (unfinished.includes(true)) return countAgain(job, room);
  await markCounted(nextStep(job), room, erasedAt);
}

/** A room that fails holds up no other. False if anything failed. */
export async function expireGames(job: Job): Promise<boolean> {
  let hasFailed = false;
  const note = (error: unknown): undefined => {
    hasFailed = true;
    if (!job.signal?.aborted) job.onError(ServiceError.from(error));
  };
  const rooms: string[] = [];
  const nextRoom = async (): Promise<string | undefined> => roomAfter(nextStep(job), rooms.at(-1));
  for (;;) {
    const room = await nextRoom().catch(note);
    if (!room) break;
    rooms.push(room);
    await deleteOldGames(job, room).catch(note);
  }
  // No count is saved for a minute after an erasure. Erasing in all rooms first makes that one wait.
  for (const room of rooms) await countAgain(job, room).catch(note);
  return !hasFailed;
}
