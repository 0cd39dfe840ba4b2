// The game that the address names, and what this browser makes of its dice.
import { type Verification, verifyGame } from '../../game/verify.js';
import type { Game } from '../../model/types.js';
import { effect } from '../libraries.js';
import { amend, room, view } from './navigation.js';
import { answeredGames, CAN_VERIFY, type OwnGame, ownGame, recognise } from './own-games.js';
import { resource } from './resource.js';

export interface CheckedGame {
  game: Game;
  own: OwnGame | undefined;
  /** Missing where the browser cannot check. */
  verification: Verification | undefined;
}

export const table = resource(
  () => view.value.game,
  async (client, id): Promise<CheckedGame> => {
    const game = ownGame(id)?.evidence ?? answeredGames.get(id) ?? (await client.getGame(id));
    await recognise(game);
    const own = ownGame(id) ?? ownGame(game.id);
    const verification = CAN_VERIFY ? await verifyGame(game, own?.expected) : undefined;
    return { game, own, verification };
  },
);

// An address that names a game and no room means the game's room.
effect(() => {
  const game = table.state.value.answer?.game;
  if (game && !view.value.room && game.room !== room.value) {
    amend({ ...view.value, room: game.room });
  }
});
