// The address's player is always an id. Only what is typed into the Player box can be a name.

import { MOST_FOUND } from '../../lib/model/limits.js';
import { playerIdentity, shownName } from '../../lib/model/names.js';
import type { PlayerList } from '../../lib/model/types.js';
import { hasWords } from '../../lib/text/namesakes.js';
import { computed, effect } from '../libraries.js';
import { CLOSING } from './address.js';
import { scope } from './box-errors.js';
import { amend, view } from './navigation.js';
import { drawn, resource } from './resource.js';
import { shaped } from './shapes.js';

export interface Person {
  player: string | null;
  displayName: string | null;
}

export function isSamePlayer(one?: string | null, other?: string | null): boolean {
  return playerIdentity(one ?? '') === playerIdentity(other ?? '');
}

/** The chosen player's latest game, which has their present name. */
export const latestGame = resource(
  () => (scope.value?.player ? { ...scope.value, limit: 1 } : undefined),
  async (client, query) => shaped(await client.listGames(query), { games: [] }).games,
);

export const hasNoGames = computed(() => latestGame.state.value.lastKnown?.length === 0);

// A link copied from a sentence may end in "player=ada.". The "." goes if "ada." has no games.
const mayHaveStraySign = CLOSING.test(location.href) && !location.hash;
effect(() => {
  const { player = '' } = view.value;
  if (mayHaveStraySign && hasNoGames.value && CLOSING.test(player.slice(1)))
    amend({ ...view.value, player: player.slice(0, -1) });
});

/** The URL's player with their name. Undefined while that loads, and for an id with no games. */
export const chosenPlayer = computed((): Person | undefined => {
  const latest = latestGame.state.value;
  const { player = null } = view.value;
  const named = drawn(latest)?.find((game) => isSamePlayer(game.player, player));
  return named ?? (latest.error ? { player, displayName: null } : undefined);
});

/** The id of the search result that the typed text means, or else a `doubt` to show the user. */
export function playerMeantBy(
  text: string,
  { players }: PlayerList,
): { id?: string; doubt?: string } {
  if (players.length === 0) return { doubt: 'Nobody in this room has that name now.' };
  const [meant, rival] = players.filter(
    (who) => isSamePlayer(who.player, text) || hasWords(shownName(who), text),
  );
  // A list that was cut short may have left out a second Boris, but it has every exact match.
  const isSure =
    players.length < MOST_FOUND ||
    [meant?.player, meant?.displayName].some((name) => isSamePlayer(name, text));
  return meant && !rival && isSure ? { id: meant.player } : { doubt: 'Which player do you mean?' };
}
