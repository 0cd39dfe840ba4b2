// A play is saved in sessionStorage before it is sent, and removed once its result is known. Until
// then, Play for the same room and player (a seat) resends that request, which stores one game at
// most. That also keeps a service from getting new dice by failing to answer.
import type { Send } from '../../lib/client/transport.js';
import { type Exchange, openExchange } from '../../lib/client/verified-play.js';
import { randomHex } from '../../lib/game/hex.js';
import { isSamePlayer } from '../../lib/model/names.js';
import type { Game } from '../../lib/model/types.js';
import { GAME, shaped } from '../answers.js';
import { stored } from '../stored.js';
import { CAN_VERIFY, keepOwnGame, noteExchange } from './own-games.js';

export interface Seat {
  room: string;
  player?: string;
}

interface Attempt {
  seat: Seat;
  idempotencyKey: string;
  exchange?: Exchange;
  /** Only its notice is gone. Play in its seat still finishes it. */
  isDismissed?: boolean;
}

/** The error codes after which resending cannot succeed, so the attempt is dropped. */
const FINAL = ['commitment_unknown', 'commitment_used', 'game_deleted', 'invalid_request'];

export const unfinished = stored<Attempt[]>('unfinished', []);

export function isSameSeat(one: Seat, other: Seat): boolean {
  return one.room === other.room && isSamePlayer(one.player, other.player);
}

export function attemptIn(seat: Seat): Attempt | undefined {
  return unfinished.value.find((attempt) => isSameSeat(attempt.seat, seat));
}

export function crossOff(seat: Seat): void {
  unfinished.value = unfinished.value.filter((attempt) => !isSameSeat(attempt.seat, seat));
}

export function dismiss(seat: Seat): void {
  unfinished.value = unfinished.value.map((attempt) =>
    isSameSeat(attempt.seat, seat) ? { ...attempt, isDismissed: true } : attempt,
  );
}

async function begin(send: Send, seat: Seat, signal: AbortSignal): Promise<Attempt> {
  const exchange = CAN_VERIFY ? await openExchange(send) : undefined;
  signal.throwIfAborted();
  if (exchange) noteExchange(shaped(exchange, { commitment: '', hash: '' }));
  const attempt = { seat, exchange, idempotencyKey: randomHex(16) };
  unfinished.value = [...unfinished.value, attempt];
  return attempt;
}

/** Finishes the game that was interrupted in this seat or, if none was, plays a new one. */
export async function playOnce(send: Send, seat: Seat, signal: AbortSignal): Promise<Game> {
  const attempt = attemptIn(seat) ?? (await begin(send, seat, signal));
  const { exchange, idempotencyKey } = attempt;
  const { commitment, clientSeed } = exchange ?? {};
  const body = { ...attempt.seat, commitment, clientSeed };
  const game = await send<Game>('/games', { body, idempotencyKey }).catch((error) => {
    if (FINAL.includes(error.code)) crossOff(seat);
    throw error;
  });
  await keepOwnGame(shaped(game, GAME), exchange);
  signal.throwIfAborted();
  crossOff(seat);
  return game;
}
