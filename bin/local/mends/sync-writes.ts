import type { Level } from 'dynalite/db/index.js';

/**
 * Makes `batch` end only once its operations are on the disk, so that a power cut loses no answered
 * write. Batches that arrive during one sync share the next, or a slow disk would set an import's pace.
 */
export function syncWrites(db: Level): void {
  // dynalite's wrapper drops a write's options, so this goes beneath it.
  const write = db._batch.bind(db);
  db._batch = (operations, options) => write(operations, { ...options, sync: true });

  const batch = db.batch.bind(db);
  const waiting: object[] = [];
  let next: Promise<void> = Promise.resolve();
  db.batch = (operations) => {
    if (waiting.length === 0) next = next.catch(() => {}).then(() => batch(waiting.splice(0)));
    waiting.push(...operations);
    return next;
  };
}
