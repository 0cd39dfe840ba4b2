import { randomInt } from 'node:crypto';
import * as z from 'zod/mini';
import { DiceGame } from '../../../lib/game/dice-game.js';
import type { DieSource } from '../../../lib/game/die-source.js';
import { scoreLine } from '../../../lib/game/score-line.js';
import { hashOfSeed, seededSource } from '../../../lib/game/seeded-source.js';
import { timestamp } from '../../../lib/model/periods.js';
import { ServiceError } from '../../../lib/model/service-error.js';
import type { Game } from '../../../lib/model/types.js';
import { gameAnswer } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { invalidField } from '../schemas/validate.js';
import { loadSeed } from '../store/items/commitment.js';
import { loadGame, storeGameOnce } from '../store/items/game.js';
import { gameIdFor, randomGameId, type Scope, scopeKey } from '../store/keys.js';
import { type Context, operation, type RetryKey } from './operation.js';

export interface Seat extends Scope {
  displayName?: string | null | undefined;
  /** By default now. Games that are played together share a time, and so a day. */
  playedAt?: string;
}

/** As secure and unbiased as `secureSource`, but it spares a cold start loading Web Crypto. */
const nodeDice: DieSource = () => randomInt(1, 7);

/** Plays a game under this id. Nobody may see it until it is stored. */
export function newGame(id: string, seat: Seat, source = nodeDice): Game {
  const { room, player = null, displayName = null, playedAt = timestamp() } = seat;
  const result = new DiceGame(source).play();
  return { id, room, player, displayName, playedAt, ...result, text: scoreLine(result) };
}

export const idFor = (scope: Scope, retryKey: RetryKey | undefined): string =>
  retryKey ? gameIdFor(retryKey.kind, scopeKey(scope), retryKey.value) : randomGameId();

/** Stores the game and returns it or, if its id is taken, the game that holds the id, if any. */
async function keep({ table, notes }: Context, game: Game): Promise<Game | null | undefined> {
  if (!(await storeGameOnce(table, game))) return loadGame(table, game.id);
  notes.outcomes.push(game.outcome);
  return game;
}

export const gameDeleted = (): ServiceError =>
  new ServiceError('game_deleted', 'This was sent before, and what it played has been deleted.');

/** Stands in for an id that a move or an import put in another room. A repeat derives it too. */
export const idAfter = (id: string): string => gameIdFor('after', id);

async function playOnce(context: Context, seat: Seat, id: string): Promise<Game> {
  const game = await keep(context, newGame(id, seat));
  if (!game) throw gameDeleted();
  return game.room === seat.room ? game : playOnce(context, seat, idAfter(id));
}

/**
 * The commitment alone decides the game's id, so storing the game is what uses it up. There is no
 * second write for a crash to come between.
 */
async function playCommitment(
  context: Context,
  seat: Seat,
  commitment: string,
  clientSeed: string,
): Promise<Game> {
  const id = gameIdFor('commitment', commitment);
  const serverSeed = await loadSeed(context.table, commitment);

  let game: Game | null | undefined;
  if (serverSeed) {
    const played = newGame(id, seat, await seededSource(serverSeed, clientSeed));
    const proof = { hash: await hashOfSeed(serverSeed), serverSeed, clientSeed };
    game = await keep(context, { ...played, proof });
  } else {
    game = await loadGame(context.table, id);
    if (!game) throw new ServiceError('commitment_unknown', '"commitment" is unknown or expired.');
  }
  if (game?.proof?.clientSeed === clientSeed && scopeKey(game) === scopeKey(seat)) return game;
  throw new ServiceError('commitment_used', '"commitment" has been used for another game.');
}

export const play = operation({
  summary:
    'Play one full game of pass-line craps and store it. Each call plays again, unless it repeats an idempotency key',
  right: 'play',
  // Null counts as left out, since that is how a game shows a field that was not given.
  input: () =>
    z.strictObject({
      player: z.nullish(field.player),
      displayName: z.nullish(field.displayName),
      room: z.nullish(field.room),
      commitment: z.optional(field.commitment),
      clientSeed: z.optional(field.clientSeed),
    }),
  output: gameAnswer,
  http: {
    method: 'POST',
    path: '/games',
    status: 201,
    formats: ['json', 'text'],
    errors: ['commitment_used', 'game_deleted', 'commitment_unknown'],
  },
  tool: { name: 'play_game', title: 'Play a game' },
  takesRetryKey: true,
  async run(context, { commitment, clientSeed, retryKey, ...seat }) {
    if (seat.displayName && !seat.player)
      throw invalidField('displayName', 'needs a "player", or the name could never be forgotten');
    if (commitment && clientSeed) return playCommitment(context, seat, commitment, clientSeed);
    if (commitment || clientSeed) {
      throw invalidField('commitment', 'and "clientSeed" go together: send both or neither');
    }
    return playOnce(context, seat, idFor(seat, retryKey));
  },
});
