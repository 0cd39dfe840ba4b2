// The history: the games that match the filters, as far as they have been paged.
import type { Client } from '../../client/client.js';
import type { GamePage } from '../../model/types.js';
import { type Filter, filterOf } from './address.js';
import { addressFaults } from './faults.js';
import { entry, soughtPlace, view } from './navigation.js';
import { placeIn } from './place.js';
import { resource } from './resource.js';
import { shaped } from './shapes.js';

const LARGEST_PAGE = 100;

/** How far newer games may have pushed a row down before Back stops looking for it. */
const MOST_NEWER = 500;

async function withNextPage(
  client: Client,
  query: Filter & { limit?: number },
  list?: GamePage,
): Promise<GamePage> {
  const page = shaped(await client.listGames({ ...query, cursor: list?.nextCursor }), {
    games: [],
  });
  return { ...page, games: [...(list?.games ?? []), ...page.games] };
}

/** Whether the list ends above the last row that it had when this entry was left. */
function fallsShort({ games, nextCursor }: GamePage): boolean {
  const { rows = 0, lastRow } = placeIn(entry.value) ?? {};
  if (!lastRow || !nextCursor || games.length >= rows + MOST_NEWER) return false;
  return !games.some(({ id }) => `open-${id}` === lastRow);
}

async function withEarlierRows(client: Client, filter: Filter, start: GamePage): Promise<GamePage> {
  let list = start;
  while (fallsShort(list)) {
    const missing = (placeIn(entry.value)?.rows ?? 0) - list.games.length;
    const limit = missing > 0 ? Math.min(missing, LARGEST_PAGE) : undefined;
    list = await withNextPage(client, { ...filter, limit }, list);
  }
  return list;
}

/** Puts newer games on top of the rows that are there, unless that would leave a gap. */
async function refreshed(client: Client, filter: Filter, list: GamePage): Promise<GamePage> {
  const newest = await withNextPage(client, filter);
  const joint = list.games.findIndex(({ id }) => id === newest.games.at(-1)?.id);
  if (joint < 0 || !newest.nextCursor) return newest;
  return { ...list, games: [...newest.games, ...list.games.slice(joint + 1)] };
}

export const games = resource<Filter, GamePage>(
  () => (Object.keys(addressFaults.value).length === 0 ? filterOf(view.value) : undefined),
  async (client, filter, before) => {
    const list = await (before ? refreshed(client, filter, before) : withNextPage(client, filter));
    return withEarlierRows(client, filter, list);
  },
);

// Back may skip to an entry with the same filters and more rows, which asks nothing new.
soughtPlace.subscribe((place) => {
  const { answer } = games.state.value;
  if (place && answer && fallsShort(answer)) games.load();
});

export async function showMore(): Promise<void> {
  if (!games.state.value.isLoading) await games.load(withNextPage);
}
