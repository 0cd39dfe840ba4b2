// The game that the address names, and what this browser makes of its dice.
import { type Client, createClient } from '../../client/client.js';
import { type Verification, verifyGame } from '../../game/verify.js';
import type { Game } from '../../model/types.js';
import { isWorthRetrying } from '../explain.js';
import { effect } from '../libraries.js';
import { claims, connection, otherKeys } from './keys.js';
import { amend, room, view } from './navigation.js';
import { answeredGames, CAN_VERIFY, type OwnGame, ownGame, recognise } from './own-games.js';
import { resource } from './resource.js';
import { GAME, shaped } from './shapes.js';

export interface CheckedGame {
  game: Game;
  own: OwnGame | undefined;
  /** Missing where the browser cannot check. */
  verification: Verification | undefined;
}

/** A room key finds no game of another room, though this tab may be able to read it. */
async function fetchGame(client: Client, id: string, aborter: AbortSignal): Promise<Game> {
  return client.getGame(id).catch(async (error) => {
    if (error.code !== 'not_found' || !claims.value) throw error;
    for (const key of otherKeys()) {
      try {
        return await createClient(connection(key, aborter)).getGame(id);
      } catch (other) {
        if (isWorthRetrying(other)) throw other;
      }
    }
    throw error;
  });
}

export const table = resource(
  () => view.value.game,
  async (client, id, _, aborter): Promise<CheckedGame> => {
    const known = ownGame(id)?.evidence ?? answeredGames.get(id);
    const game = known ?? shaped(await fetchGame(client, id, aborter), GAME);
    await recognise(game);
    const own = ownGame(id) ?? ownGame(game.id);
    const verification = CAN_VERIFY ? await verifyGame(game, own?.expected) : undefined;
    return { game, own, verification };
  },
);

// An address that names a game and no room means the game's room. The room of a key may have
// been filled in meanwhile.
effect(() => {
  const game = table.state.value.answer?.game;
  if (game && (!view.value.room || claims.value) && game.room !== room.value) {
    amend({ ...view.value, room: game.room });
  }
});
