// The address's player is always an id. Only what is typed into the Player box can be a name.
import { MOST_FOUND } from '../lib/model/limits.js';
import { playerIdentity, searchForm, shownName } from '../lib/model/names.js';
import type { Game, PlayerList } from '../lib/model/types.js';
import { hasWords } from '../lib/text/namesakes.js';

export type Person = Pick<Game, 'player' | 'displayName'>;

export function isSamePlayer(one?: string | null, other?: string | null): boolean {
  return playerIdentity(one ?? '') === playerIdentity(other ?? '');
}

/** The id of the search result that a typed text means, or else a `doubt` to show the user. */
export type Guess = { id?: string; doubt?: string };

export function playerMeantBy(text: string, { players }: PlayerList): Guess {
  if (players.length === 0) return { doubt: 'Nobody in this room has that name now.' };
  const fits = (who: Person): boolean =>
    isSamePlayer(who.player, text) || hasWords(shownName(who), text);
  const [meant, rival] = players.length === 1 ? players : players.filter(fits);
  // A list that was cut short may have left out a second Boris, but it has every exact match.
  const isSure =
    players.length < MOST_FOUND ||
    [meant?.player, meant?.displayName].some((name) => isSamePlayer(name, text));
  return meant && !rival && isSure ? { id: meant.player } : { doubt: 'Which player do you mean?' };
}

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
