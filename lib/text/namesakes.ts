import { playerIdentity, searchForm } from '../model/names.js';
import type { PlayerList } from '../model/types.js';

/** True if a name holds these whole words, as "Boris Petrov" holds "boris". */
export const hasWords = (name: string, words: string): boolean =>
  ` ${searchForm(name)} `.includes(` ${searchForm(words)} `);

/**
 * For a `player` who has no games: the ids of those who are shown under that name, if any are.
 * `found` is the answer to a search for it.
 */
export function namesakeNote(player: string, found: PlayerList): string | undefined {
  const { players } = found;
  if (players.some((one) => playerIdentity(one.player) === playerIdentity(player)))
    return undefined;
  const namesakes = players
    .filter(({ displayName }) => hasWords(displayName ?? '', player))
    .map((one) => `${JSON.stringify(one.displayName)} has the id ${JSON.stringify(one.player)}`);
  if (namesakes.length === 0) return undefined;
  return `No player has the id ${JSON.stringify(player)}, but ${namesakes.join(', and ')}. Ask again with an id.`;
}
