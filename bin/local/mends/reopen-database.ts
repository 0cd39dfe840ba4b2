import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Level } from 'dynalite/db/index.js';
import { checkFolder } from './check-folder.js';

const SPARE_BYTES = 64 * 1024;

/** Opening copies the logs into a table, so this throws unless a file of their size fits. */
function checkSpace(folder: string): void {
  const logs = readdirSync(folder).filter((name) => name.endsWith('.log'));
  const bytes = logs.reduce((sum, name) => sum + statSync(join(folder, name)).size, SPARE_BYTES);
  // If a kill leaves a file of this name behind, LevelDB deletes it.
  const probe = join(folder, '0.dbtmp');
  try {
    writeFileSync(probe, randomBytes(bytes));
  } finally {
    rmSync(probe, { force: true });
  }
}

/** Reopens LevelDB, which starts a new log. It checks first, as a failed open would stop reads. */
export async function reopenDatabase(db: Level, folder: string): Promise<void> {
  checkSpace(folder);
  checkFolder(folder);
  // dynalite wraps `close` in a shutdown that cannot be undone, so this calls Level's own.
  await db.close._original();
  await db.open({ createIfMissing: false });
}
