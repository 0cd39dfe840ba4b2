import * as z from 'zod/mini';
import { MOST_FOUND } from '../../../lib/model/limits.js';
import { rankedMatches } from '../../../lib/model/name-search.js';
import { LONGEST_SPELLING } from '../../../lib/model/names.js';
import { byLatestPlay, timestamp } from '../../../lib/model/periods.js';
import type { PlayerList } from '../../../lib/model/types.js';
import { boardFold, countTallies, type Tally } from '../counting/tallies.js';
import { answer, instant, textOrNull } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { operation } from './operation.js';

const latestFirst = (a: Tally, b: Tally): number =>
  byLatestPlay(a, b) || (a.player < b.player ? -1 : 1);

export const findPlayers = operation({
  summary: `Find up to ${MOST_FOUND} of a room's players by id or shown name: an id first, then whole names, whole words and parts, each with the latest to play first`,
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
    const found = (name.trim() ? rankedMatches(name, everyone).flat() : everyone).slice(
      0,
      MOST_FOUND,
    );
    return {
      players: found.map(({ player, displayName, lastPlayedAt }) => ({
        player,
        displayName,
        lastPlayedAt,
      })),
    };
  },
});
