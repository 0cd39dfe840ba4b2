// Who the address's player is. It may hold an id, or a name as it is shown.
import type { Client } from '../../client/client.js';
import { playerIdentity, searchForm, shownName } from '../../model/names.js';
import type { PlayerList } from '../../model/types.js';
import { computed, effect } from '../libraries.js';
import { hasScope } from './faults.js';
import { games } from './games.js';
import { amend, room, view } from './navigation.js';
import { resource } from './resource.js';

export interface Person {
  player: string | null;
  displayName: string | null;
}

export type Player = PlayerList['players'][number];

interface Lookup {
  /** The player with this id. */
  owner?: Player;
  /** The owner's namesakes or, without an owner, those who might be meant. */
  others: Player[];
}

export function isSamePlayer(one?: string | null, other?: string | null): boolean {
  return playerIdentity(one ?? '') === playerIdentity(other ?? '');
}

async function lookUp(client: Client, asked: { room: string; name: string }): Promise<Lookup> {
  const { players } = await client.findPlayers(asked);
  const owner = players.find(({ player }) => isSamePlayer(player, asked.name));
  // A search for nothing visible finds everyone.
  if (!owner) return { others: searchForm(asked.name) ? players : [] };
  if (!owner.displayName) return { owner, others: players };
  return {
    owner,
    others: (await client.findPlayers({ ...asked, name: owner.displayName })).players,
  };
}

export const lookup = resource(() => {
  const name = view.value.player;
  return name && hasScope.value ? { room: room.value, name } : undefined;
}, lookUp);

/** Those who might be meant by a name that is nobody's id. */
export const candidates = computed((): Player[] => {
  const found = lookup.state.value.answer;
  return found && !found.owner ? found.others : [];
});

/** A game has its player's name too, and may come sooner than the search does. */
export const chosenPlayer = computed((): Person | undefined => {
  const { player } = view.value;
  if (!player) return undefined;
  const known = lookup.state.value.answer?.owner ?? games.state.value.answer?.games[0];
  return known ?? { player, displayName: null };
});

/** Whether this is the shown name of the chosen player, and of nobody else. */
export function namesChosenPlayer(name: string): boolean {
  const { owner, others = [] } = lookup.state.value.answer ?? {};
  const fits = (who: Player): boolean => searchForm(shownName(who)) === searchForm(name);
  const isRival = (who: Player): boolean =>
    who.player !== owner?.player && (fits(who) || isSamePlayer(who.player, name));
  return Boolean(name && owner && fits(owner) && !others.some(isRival));
}

// A name that only one player is shown by becomes that player's id.
effect(() => {
  const sought = searchForm(candidates.value.length > 0 ? (view.value.player ?? '') : '');
  const [meant, rival] = candidates.value.filter((who) => searchForm(shownName(who)) === sought);
  if (meant && !rival) amend({ ...view.value, player: meant.player });
});
