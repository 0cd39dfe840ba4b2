// The history: the games that match the filters, as far as they have been paged.

import type { Client } from '../../lib/client/client.js';
import type { GamePage } from '../../lib/model/types.js';
import { type Filter, filterOf } from './address.js';
import { addressErrors } from './box-errors.js';
import { filterKey, soughtPlace, view } from './navigation.js';
import { type Extent, extentOf, listed } from './place.js';
import { resource } from './resource.js';
import { shaped } from './shapes.js';

const PAGE = 20;
const LARGEST_PAGE = 100;

/** At most this many extra rows are fetched to find the row that was in view before. */
const MOST_NEWER = 500;

/** Fetches pages after `start` until the list has `rows` games and includes `lastRow`. */
async function lengthened(
  client: Client,
  filter: Filter,
  { rows, lastRow }: Extent,
  start?: GamePage,
): Promise<GamePage> {
  const games = [...(start?.games ?? [])];
  const lacksLastRow = (): boolean =>
    !!lastRow && !games.some(({ id }) => `open-${id}` === lastRow);
  let cursor = start?.nextCursor ?? null;
  do {
    const pages = Math.max(1, Math.ceil((rows - games.length) / PAGE));
    const limit = Math.min(pages * PAGE, LARGEST_PAGE);
    const page = shaped(await client.listGames({ ...filter, limit, cursor }), { games: [] });
    games.push(...page.games);
    cursor = page.nextCursor;
  } while (cursor && games.length < rows + (lacksLastRow() ? MOST_NEWER : 0));
  Object.assign(listed, { filter: filterKey.value, rows: games.length });
  return { games, nextCursor: cursor };
}

export const games = resource(
  () => (Object.keys(addressErrors.value).length === 0 ? filterOf(view.value) : undefined),
  (client, filter) => {
    // A reload brings back as many rows as there were, now or when this entry was left.
    const now = extentOf(filterKey.value);
    const { rows, lastRow } = soughtPlace.value ?? now;
    return lengthened(client, filter, { rows: Math.max(rows, now.rows), lastRow });
  },
);

export async function showMore(): Promise<void> {
  const { answer, isLoading } = games.state.value;
  if (isLoading && answer) return;
  // Outdated rows are fetched again, since later ones must not be added to them.
  const rows = extentOf(filterKey.value).rows + PAGE;
  await games.load((client, filter) => lengthened(client, filter, { rows }, answer));
}
