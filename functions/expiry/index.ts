import { keptFrom } from '../../lib/model/keep-days.js';
import { lambdaRuntime } from '../shared/runtime/lambda-runtime.js';
import { causeOf } from '../shared/runtime/log.js';
import { expireGames } from './expire-games.js';

const { connection, settings } = lambdaRuntime();
const { timeZone, keepDays } = settings;

/** Run by a schedule. If it fails or times out, Lambda retries it and a CloudWatch alarm fires. */
export async function handler(): Promise<void> {
  // A `keepDays` token that comes to no value leaves the job deployed, with nothing to delete.
  if (keepDays === null) return;
  const before = keptFrom(keepDays, timeZone);
  let deleted = 0;
  const log = (level: string, details: object): void => {
    process.stdout.write(`${JSON.stringify({ level, before, deleted, ...details })}\n`);
  };
  const done = await expireGames({
    connection,
    timeZone,
    before,
    onDeleted(games) {
      deleted += games;
      log('info', { done: false });
    },
    onError: (error) => log('error', { code: error.code, cause: causeOf(error) }),
  });
  if (!done) throw new Error('Expiry failed. The lines before this one give each cause.');
  log('info', { done });
}
