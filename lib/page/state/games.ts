// The history: the games that match the filters, as far as they have been paged.
import type { Client } from '../../client/client.js';
import type { GamePage } from '../../model/types.js';
import { effect } from '../libraries.js';
import { type Filter, filterOf } from './address.js';
import { addressFaults } from './faults.js';
import { keyFor } from './keys.js';
import { filterKey, room, soughtPlace, view } from './navigation.js';
import { resource } from './resource.js';

const LARGEST_PAGE = 100;

/** The lists that this page has shown, so that Back finds the very same rows. */
const shownLists = new Map<string, GamePage>();
const listKey = (): string => keyFor(room.value) + filterKey.value;

async function withNextPage(
  client: Client,
  query: Filter & { limit?: number },
  list?: GamePage,
): Promise<GamePage> {
  const page = await client.listGames({ ...query, cursor: list?.nextCursor });
  return { ...page, games: [...(list?.games ?? []), ...page.games] };
}

/** After a reload the rows are gone, and only their number is known. */
async function listOfLength(client: Client, filter: Filter, rows: number): Promise<GamePage> {
  let list = await withNextPage(client, filter);
  while (list.nextCursor && list.games.length < rows) {
    const limit = Math.min(rows - list.games.length, LARGEST_PAGE);
    list = await withNextPage(client, { ...filter, limit }, list);
  }
  return list;
}

/** Puts newer games on top of the rows that are there, unless that would leave a gap. */
async function refreshed(client: Client, filter: Filter, list: GamePage): Promise<GamePage> {
  const newest = await client.listGames(filter);
  const joint = list.games.findIndex(({ id }) => id === newest.games.at(-1)?.id);
  if (joint < 0 || !newest.nextCursor) return newest;
  return { ...list, games: [...newest.games, ...list.games.slice(joint + 1)] };
}

export const games = resource<Filter, GamePage>(
  () => (Object.keys(addressFaults.value).length === 0 ? filterOf(view.value) : undefined),
  async (client, filter, before) => {
    if (before) return refreshed(client, filter, before);
    const place = soughtPlace.value;
    return (place && shownLists.get(listKey())) ?? listOfLength(client, filter, place?.rows ?? 0);
  },
);

effect(() => {
  const { answer } = games.state.value;
  if (answer) shownLists.set(listKey(), answer);
});

export async function showMore(): Promise<void> {
  if (!games.state.value.isLoading) await games.load(withNextPage);
}
