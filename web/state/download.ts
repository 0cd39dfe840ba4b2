import { CSV_HEADER, csvRow } from '../../lib/text/csv.js';
import { count } from '../../lib/text/phrases.js';
import { explain } from '../explain.js';
import { signal } from '../libraries.js';
import { filterOf } from './address.js';
import { clientWith, keyFor, noteBadKey } from './keys.js';
import { filterKey, room, view } from './navigation.js';
import { untilRefresh } from './refresh.js';
import { show } from './show.js';

/** Empty unless a download is under way. */
export const downloadProgress = signal('');
export const downloadResult = untilRefresh('');

let request = new AbortController();

// Changing the filters cancels a download, and clears its message.
filterKey.subscribe(() => {
  request.abort();
  downloadResult.value = '';
});

function save(rows: string[]): void {
  const href = URL.createObjectURL(new Blob([CSV_HEADER, ...rows], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: 'games.csv' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves all the games that match the filter boxes as CSV. If a request fails, it saves nothing. */
export async function downloadCsv(): Promise<void> {
  if (downloadProgress.value || !(await show())) return;
  request = new AbortController();
  const aborter = request.signal;
  const sent = { room: room.value, key: keyFor(room.value) };
  const rows: string[] = [];
  downloadProgress.value = 'Fetching…';
  try {
    for await (const game of clientWith(sent.key, aborter).games(filterOf(view.value))) {
      aborter.throwIfAborted();
      if (rows.push(csvRow(game)) % 100 === 0)
        downloadProgress.value = `Fetched ${count(rows.length, 'game')}…`;
    }
    save(rows);
    downloadResult.value = `Saved ${count(rows.length, 'game')}.`;
  } catch (error) {
    if (aborter.aborted) return;
    downloadResult.value = `Nothing was saved. ${explain(error)}`;
    noteBadKey(error, sent);
  } finally {
    downloadProgress.value = '';
  }
}
