import { playerIdentity, searchForm, shownName } from '../../lib/model/names.js';
import { computed } from '../libraries.js';
import { board } from './figures.js';
import { games } from './games.js';
import type { Person } from './players.js';
import { drawn } from './resource.js';
import { shownGame } from './shown-game.js';
import { playerSuggestions } from './suggestions.js';

const nameOf = (who: Person): string => searchForm(shownName(who));

/** For each name anywhere on the page, the players who go by it. */
const bearers = computed(() => {
  const { players = [], standing } = drawn(board.state.value) ?? {};
  const everyone = [
    ...players,
    standing,
    ...(drawn(games.state.value)?.games ?? []),
    ...(playerSuggestions.state.value.answer ?? []),
    drawn(shownGame.state.value)?.game,
  ];
  const byName = new Map<string, Set<string>>();
  for (const who of everyone) {
    if (!who?.player) continue;
    const name = nameOf(who);
    byName.set(name, (byName.get(name) ?? new Set<string>()).add(playerIdentity(who.player)));
  }
  return byName;
});

/** The id to show beside a name, if another player on the page has the same name. */
export function distinction(who: Person): string | undefined {
  if (!who.player || (bearers.value.get(nameOf(who))?.size ?? 0) < 2) return undefined;
  const isIdVisible = shownName({ ...who, displayName: null }) === who.player;
  if (isIdVisible) return who.player === shownName(who) ? undefined : who.player;
  const codes = [...who.player].map((sign) => sign.codePointAt(0)?.toString(16).toUpperCase());
  return `U+${codes.join(' ')}`;
}
