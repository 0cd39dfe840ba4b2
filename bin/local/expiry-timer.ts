import { setTimeout as pause } from 'node:timers/promises';
import { expireGames } from '../../functions/expiry/expire-games.js';
import { causeOf } from '../../functions/shared/runtime/log.js';
import type { Runtime } from '../../functions/shared/runtime/runtime.js';
import { EXPIRY_EVERY_MS, keptFrom } from '../../lib/model/keep-days.js';
import { printable } from '../../lib/model/names.js';
import { dayOf, timestamp } from '../../lib/model/periods.js';
import { count } from '../../lib/text/phrases.js';

export async function expireRegularly(
  { connection, settings: { timeZone, keepDays } }: Runtime,
  signal: AbortSignal,
): Promise<void> {
  while (keepDays !== null && !signal.aborted) {
    const before = keptFrom(keepDays, timeZone);
    let deleted = 0;
    const isDone = await expireGames({
      connection,
      timeZone,
      before,
      signal,
      onDeleted(games) {
        deleted += games;
      },
      onError: (error) =>
        console.error(printable(`${timestamp()} Expiry failed: ${causeOf(error)}`)),
    });
    const summary = `deleted ${count(deleted, 'game')} from before ${dayOf(before, timeZone)}`;
    const ending = isDone ? '' : `, and ${signal.aborted ? 'was stopped' : 'failed'}`;
    console.log(`${timestamp()} Expiry ${summary}${ending}.`);
    await pause(EXPIRY_EVERY_MS, undefined, { signal }).catch(() => {});
  }
}
