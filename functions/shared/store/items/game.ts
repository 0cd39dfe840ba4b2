import { randomUUID } from 'node:crypto';
import { marshall } from '@aws-sdk/util-dynamodb';
import * as z from 'zod/mini';
import { OUTCOMES, type Roll } from '../../../../lib/game/rules.js';
import { scoreLine } from '../../../../lib/game/score-line.js';
import { GAME_ID } from '../../../../lib/model/names.js';
import type { Game } from '../../../../lib/model/types.js';
import { BY_PLAYER, EXPIRY, PARTITION_KEY, POSITION } from '../definition.js';
import { gameKey, positionOf, scopeKey } from '../keys.js';
import type { Condition, Item, Put, Table } from '../table.js';
import { COMMITMENT_SECONDS } from './commitment.js';
import { FORMAT, itemOf, readItem } from './item.js';

const optionalText = z.optional(z.string());
const name = z._default(z.nullable(z.string()), null);

/** What counting needs of a game. It is several times quicker to read than the whole. */
export const storedSummary = z.object({
  id: z.string(),
  player: name,
  displayName: name,
  playedAt: z.string().check(z.refine((text) => !Number.isNaN(Date.parse(text)))),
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

/** Undefined if the id is free, and null if its game has been deleted and has left a marker. */
export async function loadGame(table: Table, id: string): Promise<Game | null | undefined> {
  const item = GAME_ID.test(id) ? await table.get(gameKey(id)) : undefined;
  return item && (item.spent ? null : toGame(item));
}

export const gamePut = (game: Game): Put => ({
  Item: toItem(game),
  ConditionExpression: `attribute_not_exists(${PARTITION_KEY})`,
});

/** Stores the game, unless its id is taken. An import may replace a marker that is due to expire. */
export function storeGameOnce(
  table: Table,
  game: Game,
  { isImport = false } = {},
): Promise<boolean> {
  // The SDK resends a put whose answer was lost. With this id the resend knows its own first try.
  const writeId = { S: randomUUID() };
  const isFree = `attribute_not_exists(${PARTITION_KEY}) OR writeId = :writeId`;
  return table.put({
    Item: { ...toItem(game), writeId },
    ConditionExpression: isFree,
    ExpressionAttributeValues: { ':writeId': writeId },
    ...(isImport && {
      ConditionExpression: `${isFree} OR (attribute_exists(${EXPIRY}) AND #format = :format)`,
      ExpressionAttributeNames: { '#format': 'format' },
      ExpressionAttributeValues: { ':writeId': writeId, ':format': { N: String(FORMAT) } },
    }),
  });
}

/**
 * Holds while the game is the one that was read, in the room whose checkpoints were deleted for it.
 * A retry key can give its id to a new game, and a move can take it away. `values` are for the write.
 */
function unchanged({ room, playedAt }: Game, values: object = {}): Condition {
  const read = { ':format': FORMAT, ':room': room, ':playedAt': playedAt };
  return {
    ConditionExpression: '#format = :format AND room = :room AND playedAt = :playedAt',
    ExpressionAttributeNames: { '#format': 'format' },
    ExpressionAttributeValues: marshall({ ...read, ...values }),
  };
}

/** False if the game has gone or changed since it was read. */
export async function moveGame(table: Table, game: Game, room: string): Promise<boolean> {
  const { player } = game;
  const changed = await table.update(gameKey(game.id), {
    UpdateExpression: `SET room = :to${player ? `, ${BY_PLAYER.partitionKey} = :scope` : ''}`,
    ...unchanged(game, { ':to': room, ...(player && { ':scope': scopeKey({ room, player }) }) }),
  });
  return changed !== false;
}

/**
 * Deletes the game, and leaves a marker that keeps its id taken. Without an `expiry`, no repeated
 * message and no import can ever store the game again. False if it has gone or changed.
 */
export function replaceWithMarker(table: Table, game: Game, expiry?: number): Promise<boolean> {
  const marker = itemOf(gameKey(game.id), { spent: true, [EXPIRY]: expiry });
  return table.put({ Item: marker, ...unchanged(game) });
}

/**
 * False if the game has gone or changed since it was read. A game's proof reveals its seed, and
 * reusing that commitment would let a player choose the dice. So a marker keeps such a game's id
 * until well after the commitment expires.
 */
export function deleteGame(table: Table, game: Game): Promise<boolean> {
  const expiry = Math.ceil(Date.parse(game.playedAt) / 1000) + 2 * COMMITMENT_SECONDS;
  return game.proof && 1000 * expiry > Date.now()
    ? replaceWithMarker(table, game, expiry)
    : table.delete(gameKey(game.id), unchanged(game));
}
