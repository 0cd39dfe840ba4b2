import { CSV_HEADER, csvRow } from '../../lib/text/csv.js';
import { count } from '../../lib/text/phrases.js';
import { explain } from '../answers.js';
import { latestOnly } from '../latest-only.js';
import { signal } from '../libraries.js';
import { filterOf } from './address.js';
import { submitFilters } from './filters.js';
import { viewerIn } from './keys.js';
import { tell } from './notices.js';
import { clientWith } from './service.js';
import { view } from './show.js';

/** Empty unless a download is under way. */
export const downloadProgress = signal('');

/** A download outlasts its view, but not the keys being forgotten. */
export const nextDownload = latestOnly();

function save(rows: string[]): void {
  const href = URL.createObjectURL(new Blob([CSV_HEADER, ...rows], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: 'games.csv' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves all the games that match the filter boxes as CSV. If a request fails, it saves nothing. */
export async function downloadCsv(): Promise<void> {
  if (downloadProgress.value || !(await submitFilters({ staysHere: true }))) return;
  const aborter = nextDownload();
  const filter = filterOf(view.value);
  const rows: string[] = [];
  downloadProgress.value = 'Fetching…';
  try {
    for await (const game of clientWith(viewerIn(filter.room).key, aborter).games(filter)) {
      if (rows.push(csvRow(game)) % 100 === 0)
        downloadProgress.value = `Fetched ${count(rows.length, 'game')}…`;
    }
    save(rows);
    tell({ download: `Saved ${count(rows.length, 'game')}.` });
  } catch (error) {
    tell({
      download: `Nothing was saved. ${aborter.aborted ? 'It was stopped.' : explain(error)}`,
    });
  }
  downloadProgress.value = '';
}
