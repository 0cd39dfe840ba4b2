import { keptFrom } from '../../lib/model/keep-days.js';
import { lambdaRuntime } from '../shared/runtime/lambda-runtime.js';
import { expireGames } from './expire-games.js';

const { connection, settings } = lambdaRuntime();
const { timeZone, keepDays } = settings;

/** Run by a schedule. If it fails or times out, Lambda retries it and a CloudWatch alarm fires. */
export async function handler(): Promise<void> {
  // A `keepDays` token that comes to no value leaves the job deployed, with nothing to delete.
  if (keepDays === null) return;
  const before = keptFrom(keepDays, timeZone);
  const deleted = await expireGames({ connection, timeZone, before });
  process.stdout.write(`${JSON.stringify({ level: 'info', before, deleted })}\n`);
}
