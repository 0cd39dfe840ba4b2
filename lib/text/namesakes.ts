// Players who share a name, or whose name was given where an id was wanted.
import { whoIsMeant } from '../model/name-search.js';
import { isSamePlayer, playerIdentity, searchForm, shownName } from '../model/names.js';
import type { Person, PlayerList } from '../model/types.js';

/** Gives the id to show beside a name, if another of these people has the same name. */
export function distinctionAmong(people: Person[]): (who: Person) => string | undefined {
  const nameOf = (who: Person): string => searchForm(shownName(who));
  const bearers = new Map<string, Set<string>>();
  for (const who of people) {
    const ids = bearers.get(nameOf(who)) ?? new Set<string>();
    if (who.player) bearers.set(nameOf(who), ids.add(playerIdentity(who.player)));
  }
  return (who) => {
    if (!who.player || (bearers.get(nameOf(who))?.size ?? 0) < 2) return undefined;
    const isIdVisible = shownName({ ...who, displayName: null }) === who.player;
    if (isIdVisible) return who.player === shownName(who) ? undefined : who.player;
    const codes = [...who.player].map((sign) => sign.codePointAt(0)?.toString(16).toUpperCase());
    return `U+${codes.join(' ')}`;
  };
}

const SHORTEST_ENDING = 4;

/** Names for lines of text: "Ana (…4821)" if there is another Ana. `show` formats a user's text. */
export function namesAmong(
  people: Person[],
  show: (text: string) => string,
): (who: Person) => string {
  const distinction = distinctionAmong(people);
  const ids = new Set(people.flatMap((who) => distinction(who) ?? []));
  let length = SHORTEST_ENDING;
  const ending = (id: string): string =>
    [...id].length > length ? `…${[...id].slice(-length).join('')}` : id;
  while (new Set([...ids].map(ending)).size < ids.size) length++;
  return (who) => {
    const id = distinction(who);
    return show(shownName(who)) + (id ? ` (${show(ending(id))})` : '');
  };
}

/** For a `player` who has no games: who may be meant, if anyone. `found` is a search's answer for it. */
export function namesakeNote(player: string, found: PlayerList): string | undefined {
  const { meant, candidates } = whoIsMeant(player, found.players);
  if (candidates.length === 0 || isSamePlayer(meant?.player, player)) return undefined;
  const ids = candidates
    .map((who) => `${JSON.stringify(shownName(who))} has the id ${JSON.stringify(who.player)}`)
    .join(', and ');
  const nobody = `No player has the id ${JSON.stringify(player)}`;
  return meant
    ? `${nobody}, but ${ids}. Ask again with an id.`
    : `${nobody}. Which of these is meant, if any? ${ids}.`;
}
