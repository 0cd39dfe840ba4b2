import { readdirSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Level } from 'dynalite/db/index.js';

/** Every key lies between these. */
const ENDS = ['!', '~'] as const;

/** New files are written before the old ones go, and games are played meanwhile. */
const ROOM_NEEDED = 1.25;

/** Rewrites LevelDB's files without the deleted games, unless the disk has no room for that. */
export async function compact(db: Level, folder: string): Promise<void> {
  const sizeOf = (name: string): number =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
  const needed = ROOM_NEEDED * readdirSync(folder).reduce((sum, name) => sum + sizeOf(name), 0);
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < needed) {
    const space = `${Math.ceil(needed / 1e6)} MB`;
    return console.error(`Deleted games stay in the files of ${folder} until ${space} are free.`);
  }
  // LevelDB leaves its oldest files as they are, unless a newer one overlaps them.
  await db.batch(ENDS.map((key) => ({ type: 'del', key })));
  await db.compactRange(...ENDS);
}
