// The game that the URL names, as shown on the dice table, and this browser's check of its proof.
import { type Verification, verifyGame } from '../../lib/game/verify.js';
import type { Game } from '../../lib/model/types.js';
import { isWorthRetrying } from '../explain.js';
import { effect } from '../libraries.js';
import { allKeys, claims, clientWith } from './keys.js';
import { amend, room, view } from './navigation.js';
import { CAN_VERIFY, type OwnGame, ownGame, recognise } from './own-games.js';
import { resource } from './resource.js';
import { GAME, shaped } from './shapes.js';

export interface CheckedGame {
  game: Game;
  own: OwnGame | undefined;
  /** Missing where the browser cannot check. */
  verification: Verification | undefined;
}

/** A room key gets a 404 for another room's game, so the tab's other keys are then tried too. */
async function fetchGame(id: string, aborter: AbortSignal): Promise<Game> {
  let firstError: unknown;
  for (const key of claims.value ? allKeys() : allKeys().slice(0, 1)) {
    try {
      return await clientWith(key, aborter).getGame(id);
    } catch (error) {
      if (isWorthRetrying(error)) throw error;
      firstError ??= error;
    }
  }
  throw firstError;
}

/** Verifies the game with this id. If it failed before, the copy that failed is used instead. */
export async function checked(id: string, given: () => Promise<Game> | Game): Promise<CheckedGame> {
  const game = ownGame(id)?.evidence ?? shaped(await given(), GAME);
  await recognise(game);
  const own = ownGame(id) ?? ownGame(game.id);
  const verification = CAN_VERIFY ? await verifyGame(game, own?.expected) : undefined;
  return { game, own, verification };
}

export const shownGame = resource(
  () => view.value.game,
  (_, id, aborter) => checked(id, () => fetchGame(id, aborter)),
);

// If the URL's game is from another room, the page switches to that room.
effect(() => {
  const game = shownGame.state.value.answer?.game;
  if (game && game.room !== room.value) amend({ ...view.value, room: game.room });
});
