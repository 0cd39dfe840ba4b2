// The hashes and client seeds of the games that this tab played. Only those can be proved fair.

import { GAME, shaped } from '../../lib/client/shaped.js';
import type { Committed } from '../../lib/client/verified-play.js';
import { type Expected, type Verification, verifyGame } from '../../lib/game/verify.js';
import type { Game } from '../../lib/model/types.js';
import { stored } from '../stored.js';

interface OwnGame extends Expected {
  /** Missing until the play has been answered. */
  id?: string;
  /** The answer that failed verification. The service cannot be trusted to give it again. */
  evidence?: Game;
}

export interface CheckedGame {
  game: Game;
  own: OwnGame | undefined;
  /** Missing where there is nothing to check, or the browser cannot. */
  verification: Verification | undefined;
}

const MOST_KEPT = 1000;

const ownGames = stored<OwnGame[]>('own-games', []);

/** Browsers offer cryptography only to pages on HTTPS or localhost. */
const verify = async (game: Game, expected?: Expected): Promise<Verification | undefined> =>
  isSecureContext && (game.proof || expected) ? verifyGame(game, expected) : undefined;

export function keepOwn(own: OwnGame): void {
  const others = ownGames.value.filter(({ clientSeed }) => clientSeed !== own.clientSeed);
  ownGames.value = [own, ...others].slice(0, MOST_KEPT);
}

export const ownGame = (id: string): OwnGame | undefined =>
  ownGames.value.find((own) => own.id === id);

export async function keepAnswer({ game, expected }: Committed): Promise<void> {
  const hasFailed = (await verify(game, expected))?.valid === false;
  keepOwn({ ...expected, id: game.id, evidence: hasFailed ? game : undefined });
}

/** Verifies the game with this id. If it failed before, the copy that failed is used instead. */
export async function checked(id: string, given: () => Promise<Game> | Game): Promise<CheckedGame> {
  const game = ownGame(id)?.evidence ?? shaped(await given(), GAME);
  // A play that got no answer is known by its commitment. Anyone can copy a client seed.
  const expected = ownGames.value.find((own) => !own.id && own.hash === game.proof?.hash);
  if (expected) await keepAnswer({ game, expected });
  const own = ownGame(id) ?? ownGame(game.id);
  return { game, own, verification: await verify(game, own) };
}
