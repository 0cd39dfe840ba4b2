import { setTimeout as pause } from 'node:timers/promises';
import { expireGames } from '../../functions/expiry/expire-games.js';
import { causeOf } from '../../functions/shared/runtime/log.js';
import type { Runtime } from '../../functions/shared/runtime/runtime.js';
import { EXPIRY_EVERY_MS, keptFrom } from '../../lib/model/keep-days.js';
import { printable } from '../../lib/model/names.js';
import { timestamp } from '../../lib/model/periods.js';
import { ServiceError } from '../../lib/model/service-error.js';
import { count } from '../../lib/text/phrases.js';

/** Runs the expiry job now, and then as often as it runs on AWS, until `signal` aborts. */
export async function expireRegularly(
  { connection, settings: { timeZone, keepDays } }: Runtime,
  signal: AbortSignal,
): Promise<void> {
  while (keepDays !== null && !signal.aborted) {
    const before = keptFrom(keepDays, timeZone);
    try {
      const deleted = await expireGames({ connection, timeZone, before, signal });
      if (deleted > 0) console.log(`${timestamp()} Expiry deleted ${count(deleted, 'game')}.`);
    } catch (error) {
      if (signal.aborted) return;
      const cause = causeOf(ServiceError.from(error));
      console.error(printable(`${timestamp()} Expiry failed, and will try again: ${cause}`));
    }
    await pause(EXPIRY_EVERY_MS, undefined, { signal }).catch(() => {});
  }
}
