import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { bundlePage } from '../../infra/build/bundle-page.js';

/** A folder with the page and the OpenAPI document, made from source for one file of tests. */
export function staticFolderFromSource() {
  const folder = mkdtempSync(join(tmpdir(), 'passline-'));
  beforeAll(() => bundlePage(folder));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
