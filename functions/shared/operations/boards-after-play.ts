import { MOST_ROWS } from '../../../lib/model/limits.js';
import { boundsOf, momentBefore } from '../../../lib/model/periods.js';
import type { Game, Leaderboard } from '../../../lib/model/types.js';
import { periodBoard } from '../counting/boards.js';
import { loadRoom } from '../store/items/room.js';
import type { Operation } from './operation.js';
import type { Played } from './ten-a-day.js';

/** The boards get only this share of the time left, because the reply to a play waits for them. */
const SHARE_OF_TIME = 0.25;

const CONTESTS = ['day', 'week'] as const;

export interface Boards {
  /** Today's board and this week's, if `showsPlaces`. */
  running: Leaderboard[];
  /** Yesterday's board and last week's. Each only if the player's previous game was on it. */
  ended: Leaderboard[];
}

type Asked = Played & { player?: string; showsPlaces: boolean };

/** The boards that the reply to a play tells of. Its games are stored, so one that fails is left out. */
export const boardsAfterPlay: Operation<Asked, Boards> = {
  right: 'read',
  async run({ table, settings: { timeZone } }, { room, player, games, before, showsPlaces }) {
    const { playedAt } = games[0] as Game;
    const running = showsPlaces ? CONTESTS.map((period) => ({ period, date: playedAt })) : [];
    const previous = before[0]?.playedAt ?? '';
    const ended = CONTESTS.flatMap((period) => {
      const date = momentBefore(period, playedAt, timeZone);
      const { from, until } = boundsOf(period, date, timeZone);
      return from <= previous && previous < until ? { period, date } : [];
    });

    const hurried = table.withShareOfTime(SHARE_OF_TIME);
    const isAnyWanted = running.length + ended.length > 0;
    const roomItem = isAnyWanted && (await loadRoom(hurried, room).catch(() => undefined));
    if (!roomItem) return { running: [], ended: [] };
    // The lower rows show whether a winner has a namesake.
    const asked = { room, player, limit: MOST_ROWS, justStored: games };
    const options = { roomItem, savesSeldom: true };
    const boardsOf = async (wanted: typeof running): Promise<Leaderboard[]> => {
      const boards = wanted.map((when) =>
        periodBoard(hurried, timeZone, { ...asked, ...when }, options).catch(() => []),
      );
      return (await Promise.all(boards)).flat();
    };
    const boards = await Promise.all([boardsOf(running), boardsOf(ended)]);
    return { running: boards[0], ended: boards[1] };
  },
};
