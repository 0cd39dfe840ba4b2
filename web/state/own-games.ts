// The hashes and client seeds of the games that this tab played. Only those can be proved fair.
import { type Expected, type Verification, verifyGame } from '../../lib/game/verify.js';
import type { Game } from '../../lib/model/types.js';
import { GAME, shaped } from '../answers.js';
import { stored } from '../stored.js';

interface OwnGame {
  id: string;
  expected?: Expected;
  /** The answer that failed verification. The service cannot be trusted to give it again. */
  evidence?: Game;
}

export interface CheckedGame {
  game: Game;
  own: OwnGame | undefined;
  /** Missing where the browser cannot check. */
  verification: Verification | undefined;
}

/** Browsers offer cryptography only to pages on HTTPS or localhost. */
export const CAN_VERIFY = isSecureContext;

const MOST_KEPT = 1000;

const played = stored<OwnGame[]>('played', []);
const failed = stored<OwnGame[]>('failed', []);
const sent = stored<Expected[]>('sent', []);

export function ownGame(id: string): OwnGame | undefined {
  return [...failed.value, ...played.value].find((own) => own.id === id);
}

export function noteExchange({ hash, clientSeed }: Expected): void {
  sent.value = [{ hash, clientSeed }, ...sent.value].slice(0, MOST_KEPT);
}

export function matchesProof({ proof }: Game, { hash, clientSeed }: Expected): boolean {
  return clientSeed === proof?.clientSeed || hash === proof?.hash;
}

export async function keepOwnGame(game: Game, expected: Expected | undefined): Promise<void> {
  const own = { id: game.id, expected };
  const hasFailed = expected && !(await verifyGame(game, expected)).valid;
  if (hasFailed) failed.value = [{ ...own, evidence: game }, ...failed.value];
  else played.value = [own, ...played.value].slice(0, MOST_KEPT);
}

/** Verifies the game with this id. If it failed before, the copy that failed is used instead. */
export async function checked(id: string, given: () => Promise<Game> | Game): Promise<CheckedGame> {
  const game = ownGame(id)?.evidence ?? shaped(await given(), GAME);
  // A game of this tab is spotted by its proof, so it is verified even if its play got no answer.
  const expected = sent.value.find((exchange) => matchesProof(game, exchange));
  if (expected && !ownGame(game.id)) await keepOwnGame(game, expected);
  const own = ownGame(id) ?? ownGame(game.id);
  const verification = CAN_VERIFY ? await verifyGame(game, own?.expected) : undefined;
  return { game, own, verification };
}
