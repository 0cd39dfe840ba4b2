import type { TimeZone } from '../../../lib/model/time-zone.js';
import type { Leaderboard, Standing } from '../../../lib/model/types.js';
import { type BoardAsked, boardQuery, readBoardWords } from '../../../lib/text/board-words.js';
import {
  boardHeading,
  boardLines,
  boardRows,
  closingTime,
  firstRows,
  namesOn,
  periodName,
} from '../../../lib/text/boards.js';
import type { Catalogue } from '../../../lib/text/english.js';
import { leaderboard } from '../../shared/operations/leaderboard.js';
import { perform } from '../../shared/operations/operation.js';
import { shortName } from '../reply.js';
import type { Command } from './command.js';

function emptyBoard(say: Catalogue, board: Leaderboard, zone: TimeZone, asked: BoardAsked): string {
  if (!board.from) return say.nobodyEver();
  const offersLastWeek = board.period === 'week' && !('isPrevious' in asked);
  const others = offersLastWeek ? ['top last week', 'top all'] : ['top all'];
  return say.nobodyThen(periodName(say, board, zone), closingTime(say, board, zone), others);
}

export const top: Command<BoardAsked> = {
  name: 'top',
  aliases: ['leaderboard'],
  audience: 'channel',
  parse: ({ words }) => readBoardWords(words),
  async run({ call, style, scope, say }, asked) {
    const zone = call.settings.timeZone;
    let data = await perform(call, leaderboard, { ...scope, ...boardQuery(asked, zone) });
    if (data.players.length === 0) return { lines: [emptyBoard(say, data, zone, asked)], data };

    const show = namesOn(data, shortName(style));
    // Each line is given room for its break, and for an escape that its platform may add.
    while (
      style.maxLength &&
      boardLines(say, data, zone, show).join('\n ').length > style.maxLength
    )
      data = firstRows(data, data.players.length - 1);
    const briefRow = (row: Standing | string): string =>
      typeof row === 'string' ? row : `${row.rank}. ${show(row)} ${row.wins}/${row.games}`;
    // A one-line reply may be cut short, so the sender's place and any tie come before the rows.
    const own = data.standing ? [say.ownPlace(data.standing.rank, data.playerCount)] : [];
    const place = data.players.at(-1)?.rank ?? 0;
    const tied = data.players.filter(({ rank }) => rank === place).length + data.moreTied;
    const tie = data.moreTied ? [say.sharedPlace(tied, place)] : [];
    const brief = [
      boardHeading(say, data, zone),
      ...own,
      ...tie,
      ...boardRows(data, say.moreInPlace).map(briefRow),
    ];
    return { lines: boardLines(say, data, zone, show), brief, firstLineWithNames: 0, data };
  },
};
