import * as z from 'zod/mini';
import { MOST_FOUND } from '../../../lib/model/limits.js';
import { LONGEST_SPELLING, searchForm } from '../../../lib/model/names.js';
import { byLatestPlay, timestamp } from '../../../lib/model/periods.js';
import type { PlayerList } from '../../../lib/model/types.js';
import { boardFold, countTallies, type Tally } from '../counting/tallies.js';
import { answer, instant, textOrNull } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { operation } from './operation.js';

const latestFirst = (a: Tally, b: Tally): number =>
  byLatestPlay(a, b) || (a.player < b.player ? -1 : 1);

function matching(tallies: Tally[], sought: string): Tally[] {
  const exact: Tally[] = [];
  const partial: Tally[] = [];
  for (const tally of tallies) {
    const names = [tally.player, tally.displayName ?? ''].map(searchForm);
    if (names.includes(sought)) exact.push(tally);
    else if (names.some((name) => name.includes(sought))) partial.push(tally);
  }
  return [...exact, ...partial];
}

export const findPlayers = operation({
  name: 'findPlayers',
  summary: `Find up to ${MOST_FOUND} of a room's players by id or shown name: exact matches first, then the latest to play`,
  right: 'read',
  input: () =>
    z.strictObject({
      room: field.scope.room,
      name: z.optional(
        z
          .string('must be text')
          .check(
            z.maxLength(LONGEST_SPELLING, `must be at most ${LONGEST_SPELLING} characters`),
            z.describe('Any part of the id or the name, whatever its case and accents.'),
          ),
      ),
    }),
  output: answer<PlayerList>('PlayerList', () =>
    z.object({
      players: z.array(
        z.object({ player: z.string(), displayName: textOrNull(), lastPlayedAt: instant() }),
      ),
    }),
  ),
  http: { method: 'GET', path: '/players', errors: ['too_many_players', 'stats_pending'] },
  tool: { name: 'find_players', title: 'Find players' },
  async run({ table, settings: { timeZone } }, { room, name = '' }) {
    // The board of all time has every player, under their latest name.
    const tallies = await countTallies(table, boardFold(room, 'all', timestamp(), timeZone));
    const everyone = [...tallies.values()].sort(latestFirst);
    const sought = searchForm(name);
    const found = (sought ? matching(everyone, sought) : everyone).slice(0, MOST_FOUND);
    return {
      players: found.map(({ player, displayName, lastPlayedAt }) => ({
        player,
        displayName,
        lastPlayedAt,
      })),
    };
  },
});
