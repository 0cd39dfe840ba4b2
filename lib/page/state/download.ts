import { createClient } from '../../client/client.js';
import { CSV_HEADER, csvRow } from '../../text/csv.js';
import { count } from '../../text/phrases.js';
import { explain } from '../explain.js';
import { signal } from '../libraries.js';
import { filterOf } from './address.js';
import { applyBoxes } from './boxes.js';
import { connection, keyFor, noteRefusal } from './keys.js';
import { entry, filterKey, room, view } from './navigation.js';
import { candidates, lookup } from './players.js';

export const download = signal<{ isBusy?: boolean; message?: string }>({});

let request = new AbortController();

// A download, and what is said of it, belong to the list that was asked for.
filterKey.subscribe(() => {
  request.abort();
  download.value = {};
});

/** Waits until a typed name has become its player's id. */
async function playerIsKnown(): Promise<void> {
  let stop = (): void => {};
  await new Promise<void>((resolve) => {
    stop = lookup.state.subscribe(({ isLoading }) => isLoading || resolve());
  });
  stop();
}

function save(rows: string[]): void {
  const href = URL.createObjectURL(new Blob([CSV_HEADER, ...rows], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: 'games.csv' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function saveMatchingGames(): Promise<void> {
  request.abort();
  request = new AbortController();
  const aborter = request.signal;
  const sent = { room: room.value, key: keyFor(room.value) };
  const rows: string[] = [];
  download.value = { isBusy: true, message: 'Fetching…' };
  try {
    const client = createClient(connection(sent.key, aborter));
    for await (const game of client.games(filterOf(view.value))) {
      aborter.throwIfAborted();
      if (rows.push(csvRow(game)) % 100 === 0) {
        download.value = { isBusy: true, message: `Fetched ${count(rows.length, 'game')}…` };
      }
    }
    // Without the search, a shown name was taken for an id and matched nothing.
    if (rows.length === 0 && lookup.state.value.error) throw lookup.state.value.error;
    save(rows);
    download.value = { message: `Saved ${count(rows.length, 'game')}.` };
  } catch (error) {
    if (aborter.aborted) return;
    download.value = { message: `Nothing was saved. ${explain(error)}` };
    noteRefusal(error, sent);
  }
}

/** Saves every game that the boxes ask for, or nothing. */
export async function downloadCsv(): Promise<void> {
  if (download.value.isBusy || !applyBoxes()) return;
  const askedIn = entry.value;
  download.value = { isBusy: true, message: 'Fetching…' };
  await playerIsKnown();

  if (entry.value !== askedIn) download.value = {};
  else if (candidates.value.length > 0) download.value = { message: 'Pick a player first.' };
  else await saveMatchingGames();
}
