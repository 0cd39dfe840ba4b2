import { type DayRange, periodsIn } from '../../../lib/model/day-range.js';
import { momentOf, type TimeZone } from '../../../lib/model/time-zone.js';
import { loadRoom } from '../store/items/room.js';
import { inGroups, sideBySide, type Table } from '../store/table.js';
import { boardFold, countTallies, type Tallies } from './tallies.js';

/** Few enough that some are counted and saved in each request, however long they all would take. */
const BOARDS_AT_ONCE = 8;

/**
 * The daily limit is by the day, so a range's tallies are the sum of its periods'. The sum is not
 * saved: an erasure could not find it.
 */
export async function countRange(
  table: Table,
  room: string,
  range: DayRange,
  zone: TimeZone,
): Promise<Tallies> {
  const boards = periodsIn(range).map(({ period, date }) =>
    boardFold(room, period, momentOf(Date.parse(date), zone), zone),
  );
  const roomItem = await loadRoom(table, room);
  const sum: Tallies = new Map();
  for (const group of inGroups(boards, BOARDS_AT_ONCE)) {
    const counts = group.map((board) => countTallies(table, board, { roomItem }));
    for (const tallies of await sideBySide(counts)) {
      for (const [identity, tally] of tallies) {
        const { games = 0, wins = 0 } = sum.get(identity) ?? {};
        sum.set(identity, { ...tally, games: games + tally.games, wins: wins + tally.wins });
      }
    }
  }
  return sum;
}
