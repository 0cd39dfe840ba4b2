// The job that deletes old games. It keeps no cursor, so after a kill the next run just carries on.
// DynamoDB's TTL is no substitute: it would miss games already stored, and leave names in checkpoints.
import { setTimeout as pause } from 'node:timers/promises';
import { PERIODS } from '../../lib/model/periods.js';
import type { ServiceError } from '../../lib/model/service-error.js';
import { DAY_MS, type TimeZone } from '../../lib/model/time-zone.js';
import type { Connection } from '../shared/aws/connect.js';
import { count } from '../shared/counting/count.js';
import { erase } from '../shared/counting/erase.js';
import { type Fold, timeToSettle } from '../shared/counting/fold.js';
import { statsFold } from '../shared/counting/stats.js';
import { boardFold } from '../shared/counting/tallies.js';
import { Deadline } from '../shared/deadline.js';
import { readSummaries, roomAfter } from '../shared/store/history.js';
import { deleteGames } from '../shared/store/items/game.js';
import { loadRoom, markCounted } from '../shared/store/items/room.js';
import { Table } from '../shared/store/table.js';

/** Each step is as short as a request, since an erasure blocks checkpoint saves for only a minute. */
const STEP_MS = 5000;

/** Deletes are paced at 500 a second, half of an index partition's limit, so that plays go on. */
const MS_PER_GAME = 2;

interface Job {
  connection: Connection;
  timeZone: TimeZone;
  /** Games before this moment are deleted. */
  before: string;
  signal?: AbortSignal;
}

/** The table, with a fresh deadline for one more step. */
function nextStep({ connection, signal }: Job): Table {
  signal?.throwIfAborted();
  return new Table(connection, new Deadline(STEP_MS));
}

async function deleteOldGames(job: Job, room: string): Promise<number> {
  const old = { room, to: job.before };
  const found = await readSummaries(nextStep(job), { ...old, order: 'oldest', limit: 1 });
  let deleted = 0;
  for (let isDone = found.length === 0; !isDone; ) {
    const table = nextStep(job);
    const { games, done } = await erase(table, old, async (group) => {
      await Promise.all([deleteGames(table, group), pause(MS_PER_GAME * group.length)]);
      return group.length;
    });
    deleted += games;
    isDone = done;
  }
  return deleted;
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
  const { erasedAt, countedAfter, changedAt } = await loadRoom(nextStep(job), room);
  if (!erasedAt || erasedAt === countedAfter) return;
  const waitMs = Math.max(timeToSettle(erasedAt), timeToSettle(changedAt));
  if (waitMs > 0) {
    await pause(waitMs, undefined, { signal: job.signal });
    return countAgain(job, room);
  }
  const table = nextStep(job);
  const unfinished = await Promise.all(
    erasedCounts(job, room).map((fold) =>
      count(table, fold, { mustSave: true }).then(() => false, needsMoreTime),
    ),
  );
  if (unfinished.includes(true)) return countAgain(job, room);
  await markCounted(nextStep(job), room, erasedAt);
}

/** Says how many games it deleted. A room that fails holds up no other, but fails the job. */
export async function expireGames(job: Job): Promise<number> {
  const errors: unknown[] = [];
  const note = (error: unknown): number => {
    errors.push(error);
    return 0;
  };
  const rooms: string[] = [];
  let deleted = 0;
  for (;;) {
    const room = await roomAfter(nextStep(job), rooms.at(-1));
    if (!room) break;
    rooms.push(room);
    deleted += await deleteOldGames(job, room).catch(note);
  }
  // No count is saved for a minute after an erasure. Erasing in all rooms first makes that one wait.
  for (const room of rooms) await countAgain(job, room).catch(note);
  if (errors.length > 0) throw errors[0];
  return deleted;
}
