// The history: the games that match the filters, as far as they have been paged.
import type { Client } from '../../lib/client/client.js';
import type { GamePage } from '../../lib/model/types.js';
import { type Filter, filterOf } from './address.js';
import { addressErrors } from './box-errors.js';
import { filterKey, soughtPlace, view } from './navigation.js';
import { resource } from './resource.js';
import { shaped } from './shapes.js';

const PAGE = 20;
const LARGEST_PAGE = 100;

/** After Back, at most this many extra rows are fetched to find the row that was last before. */
const MOST_NEWER = 500;

/** The length of the list that was last loaded, so that a refresh fetches as many rows again. */
let shown = { filter: '', rows: 0 };

/** Fetches pages after `start` until the list has `rows` games and includes `lastRow`. */
async function lengthened(
  client: Client,
  filter: Filter,
  { rows, lastRow }: { rows: number; lastRow?: string },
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
  shown = { filter: filterKey.value, rows: games.length };
  return { games, nextCursor: cursor };
}

export const games = resource(
  () => (Object.keys(addressErrors.value).length === 0 ? filterOf(view.value) : undefined),
  (client, filter) => {
    const rows = shown.filter === filterKey.value ? shown.rows : 0;
    return lengthened(client, filter, soughtPlace.value ?? { rows });
  },
);

export async function showMore(): Promise<void> {
  const { answer, isLoading } = games.state.value;
  if (!isLoading)
    await games.load((client, filter) => lengthened(client, filter, { rows: 0 }, answer));
}
