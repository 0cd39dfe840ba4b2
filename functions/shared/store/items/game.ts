import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { OUTCOMES, type Roll } from '../../../../lib/game/rules.js';
import { scoreLine } from '../../../../lib/game/score-line.js';
import { GAME_ID } from '../../../../lib/model/names.js';
import type { Game } from '../../../../lib/model/types.js';
import { BY_PLAYER, EXPIRY, PARTITION_KEY, POSITION } from '../definition.js';
import { gameKey, positionOf, scopeKey } from '../keys.js';
import type { Item, Table } from '../table.js';
import { COMMITMENT_SECONDS } from './commitment.js';
import { itemOf, readItem } from './item.js';

const optionalText = z.optional(z.string());
const name = z._default(z.nullable(z.string()), null);

/** What counting needs of a game. It is several times quicker to read than the whole. */
export const storedSummary = z.object({
  id: z.string(),
  player: name,
  displayName: name,
  playedAt: z.string(),
  outcome: z.enum(OUTCOMES),
  rolls: z.pipe(
    z.string().check(z.regex(/^([1-6]\+[1-6]( |$))+$/)),
    z.transform((text) => text.split(' ').map((roll) => roll.split('+').map(Number) as Roll)),
  ),
});
export type GameSummary = z.output<typeof storedSummary>;

const storedGame = z.lazy(() =>
  z.object({
    ...storedSummary.shape,
    room: z.string(),
    goal: z._default(z.nullable(z.number()), null),
    score: z.array(z.number()),
    hash: optionalText,
    serverSeed: optionalText,
    clientSeed: optionalText,
  }),
);

export function toItem(game: Game): Item {
  const { id, room, playedAt, outcome, score, rolls, goal, player, displayName, proof } = game;
  return itemOf(gameKey(id), {
    [POSITION]: positionOf(game),
    id,
    room,
    playedAt,
    outcome,
    score,
    rolls: rolls.map((roll) => roll.join('+')).join(' '),
    ...(goal && { goal }),
    ...(player && { player, [BY_PLAYER.partitionKey]: scopeKey(game) }),
    ...(displayName && { displayName }),
    ...proof,
  });
}

export function toGame(item: Item): Game {
  const stored = readItem(storedGame, item);
  const { id, room, player, displayName, playedAt, outcome, goal, rolls, score } = stored;
  const { hash, serverSeed, clientSeed } = stored;
  const game = { id, room, player, displayName, playedAt, outcome, goal, rolls, score };
  return {
    ...game,
    text: scoreLine(game),
    ...(hash && serverSeed && clientSeed && { proof: { hash, serverSeed, clientSeed } }),
  };
}

export async function loadGame(table: Table, id: string): Promise<Game | undefined> {
  const item = GAME_ID.test(id) ? await table.get(gameKey(id)) : undefined;
  return item && !item.spent ? toGame(item) : undefined;
}

/** Stores the game, unless its id is taken. Only an import may bring a deleted game back. */
export function storeGameOnce(
  table: Table,
  game: Game,
  { isImport = false } = {},
): Promise<boolean> {
  // The SDK resends a put whose answer was lost. With this id the resend knows its own first try.
  const writeId = { S: randomUUID() };
  return table.put({
    Item: { ...toItem(game), writeId },
    ConditionExpression: `attribute_not_exists(${PARTITION_KEY}) OR writeId = :writeId${isImport ? ' OR attribute_exists(spent)' : ''}`,
    ExpressionAttributeValues: { ':writeId': writeId },
  });
}

/** Makes a game anonymous, keeping its retry key or commitment used. False if it has changed. */
export async function takePlayerOff(table: Table, game: Game): Promise<boolean> {
  const changed = await table.update(gameKey(game.id), {
    // Without its write id, a late resend of the first put cannot bring the name back.
    UpdateExpression: `REMOVE player, displayName, ${BY_PLAYER.partitionKey}, writeId`,
    ConditionExpression: 'player = :player',
    ExpressionAttributeValues: { ':player': { S: game.player ?? '' } },
  });
  return changed !== undefined;
}

/** False if the game has gone or changed since it was read. */
export async function moveGame(table: Table, game: Game, room: string): Promise<boolean> {
  const { player } = game;
  const changed = await table.update(gameKey(game.id), {
    UpdateExpression: `SET room = :to${player ? `, ${BY_PLAYER.partitionKey} = :scope` : ''}`,
    ConditionExpression: `room = :from${player ? ' AND attribute_exists(player)' : ''}`,
    ExpressionAttributeValues: {
      ':from': { S: game.room },
      ':to': { S: room },
      ...(player && { ':scope': { S: scopeKey({ room, player }) } }),
    },
  });
  return changed !== undefined;
}

/**
 * Deletes games. A game's proof reveals its seed, and reusing that commitment would let a player
 * choose the dice. So a `spent` item keeps the game's id until well after the commitment expires.
 */
export function deleteGames(table: Table, games: Game[]): Promise<void> {
  return table.writeAll(
    games.map(({ id, playedAt, proof }) => {
      const expiry = Math.ceil(Date.parse(playedAt) / 1000) + 2 * COMMITMENT_SECONDS;
      const isLive = proof && 1000 * expiry > Date.now();
      return isLive ? itemOf(gameKey(id), { spent: true, [EXPIRY]: expiry }) : gameKey(id);
    }),
  );
}
