import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Makes TEST_RUN_FOLDER, which all the workers of one run share. Returns what removes it. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'passline-'));
  process.env.TEST_RUN_FOLDER = folder;
  return () => rmSync(folder, { recursive: true });
}
