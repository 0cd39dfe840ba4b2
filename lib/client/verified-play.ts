import { randomHex } from '../game/hex.js';
import { type Expected, type Proof, verifyGame } from '../game/verify.js';
import { isSamePlayer } from '../model/names.js';
import type { Commitment, Game } from '../model/types.js';
import { PasslineError } from './passline-error.js';
import type { StatsQuery } from './read-calls.js';
import { GAME, shaped } from './shaped.js';
import type { Send } from './transport.js';

export type VerifiedGame = Game & { proof: Proof };

/** Who plays, and where. */
type Seat = StatsQuery;

export const isSameSeat = (one: Seat, other: Seat): boolean =>
  one.room === other.room && isSamePlayer(one.player, other.player);

/** A play that has been sent, and whose result is not known. */
export interface Attempt extends Expected {
  seat: Seat;
  commitment: string;
}

export type Committed = { game: Game; expected: Expected };

/** After any other failure, the game may have been played, or still can be. */
const FINAL = ['commitment_unknown', 'commitment_used', 'game_deleted', 'invalid_request'];

/**
 * Makes the function that plays from a commitment. It first finishes the seat's `unfinished` game.
 * The service knows the result once it has the client seed, and could otherwise withhold answers
 * until it liked the dice.
 */
export function committedPlayer(
  send: Send,
  unfinished: { value: Attempt[] } = { value: [] },
): (seat: Seat) => Promise<Committed> {
  const inHand = new Set<string>();

  /** Gets the hash of the service's seed, and only then chooses the client seed. */
  async function begin(seat: Seat): Promise<Attempt> {
    const promised = await send<Commitment>('/commitments', { body: {} });
    const { id, hash } = shaped(promised, { id: '', hash: '' });
    const attempt = { seat: { ...seat }, commitment: id, hash, clientSeed: randomHex(16) };
    inHand.add(id);
    unfinished.value = [...unfinished.value, attempt];
    return attempt;
  }

  return async (seat) => {
    const { commitment, hash, clientSeed } =
      unfinished.value.find((one) => !inHand.has(one.commitment) && isSameSeat(one.seat, seat)) ??
      (await begin(seat));
    const crossOff = (): void => {
      unfinished.value = unfinished.value.filter((one) => one.commitment !== commitment);
    };
    inHand.add(commitment);
    const game = await send<Game>('/games', { body: { ...seat, commitment, clientSeed } })
      .finally(() => inHand.delete(commitment))
      .catch((error) => {
        if (FINAL.includes(error.code)) crossOff();
        throw error;
      });
    shaped(game, GAME);
    crossOff();
    return { game, expected: { hash, clientSeed } };
  };
}

export async function verified({ game, expected }: Committed): Promise<VerifiedGame> {
  const { valid, reason } = await verifyGame(game, expected);
  if (valid) return game as VerifiedGame;
  throw new PasslineError(`The game failed verification. ${reason}`, {
    code: 'verification_failed',
    cause: { game, expected },
  });
}
