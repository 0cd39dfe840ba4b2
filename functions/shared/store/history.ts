import type { Game } from '../../../lib/model/types.js';
import { BY_PLAYER, BY_ROOM, PARTITION_KEY, POSITION } from './definition.js';
import { type GameSummary, storedSummary, toGame } from './items/game.js';
import { readItem } from './items/item.js';
import { byPosition, positionOf, type Scope, scopeKey } from './keys.js';
import type { Item, Table } from './table.js';

/** Games between two positions (`playedAt#id`). A bare timestamp sorts before its own games. */
export interface Range extends Scope {
  /** The lowest position, inclusive. */
  from?: string | undefined;
  /** The highest position, inclusive. */
  to?: string | undefined;
  order: 'newest' | 'oldest';
  limit: number;
  /** Games of this scope that the index may not show yet. */
  justStored?: GameSummary[] | undefined;
}

const endsOf = ({ from = '0', to = '~' }: Range): [from: string, to: string] => [from, to];

/** The first `limit` items of the range. Fewer means that the range has no more. */
export async function readItems(
  table: Table,
  range: Range,
  attributes?: string[],
): Promise<Item[]> {
  const index = range.player ? BY_PLAYER : BY_ROOM;
  const [from, to] = endsOf(range);
  const aliases = Object.fromEntries(attributes?.map((name) => [`#${name}`, name]) ?? []);
  const items: Item[] = [];
  let startKey: Item | undefined;
  do {
    const { Items = [], LastEvaluatedKey } = await table.query({
      IndexName: index.name,
      KeyConditionExpression: '#scope = :scope AND #position BETWEEN :from AND :to',
      ExpressionAttributeNames: { '#scope': index.partitionKey, '#position': POSITION, ...aliases },
      ExpressionAttributeValues: {
        ':scope': { S: range.player ? scopeKey(range) : range.room },
        ':from': { S: from },
        ':to': { S: to },
      },
      ProjectionExpression: attributes && Object.keys(aliases).join(),
      ScanIndexForward: range.order === 'oldest',
      Limit: range.limit - items.length,
      ExclusiveStartKey: startKey,
    });
    items.push(...Items);
    startKey = LastEvaluatedKey;
  } while (startKey && items.length < range.limit);
  return items;
}

export async function readGames(table: Table, range: Range): Promise<Game[]> {
  return (await readItems(table, range)).map(toGame);
}

/** Includes `justStored`, in a range that is read oldest first. */
export async function readSummaries(table: Table, range: Range): Promise<GameSummary[]> {
  const attributes = [PARTITION_KEY, 'format', ...Object.keys(storedSummary.shape)];
  const items = await readItems(table, range, attributes);
  const read = items.map((item) => readItem(storedSummary, item));
  const [from, to] = endsOf(range);
  const missing = range.justStored?.filter(
    (game) =>
      positionOf(game) >= from && positionOf(game) <= to && !read.some(({ id }) => id === game.id),
  );
  return missing?.length ? [...read, ...missing].sort(byPosition).slice(0, range.limit) : read;
}

/** The next room in the `byRoom` index. The scan starts after the last game of `previous`. */
export async function roomAfter(
  table: Table,
  previous: string | undefined,
): Promise<string | undefined> {
  const last = { S: '~' };
  let startKey: Item | undefined = previous
    ? { [BY_ROOM.partitionKey]: { S: previous }, [POSITION]: last, [PARTITION_KEY]: last }
    : undefined;
  do {
    const page = await table.scan({
      IndexName: BY_ROOM.name,
      Limit: 1,
      ExclusiveStartKey: startKey,
    });
    if (page.Items?.[0]) return page.Items[0][BY_ROOM.partitionKey]?.S;
    startKey = page.LastEvaluatedKey;
  } while (startKey);
  return undefined;
}
