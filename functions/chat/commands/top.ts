import type { TimeZone } from '../../../lib/model/time-zone.js';
import type { Leaderboard, Standing } from '../../../lib/model/types.js';
import { type BoardAsked, boardQuery, readBoardWords } from '../../../lib/text/board-words.js';
import {
  boardHeading,
  boardLines,
  boardRows,
  closingTime,
  periodName,
} from '../../../lib/text/boards.js';
import { leaderboard } from '../../shared/operations/leaderboard.js';
import { perform } from '../../shared/operations/operation.js';
import { boardName } from '../reply.js';
import type { Command } from './command.js';

function emptyBoard(board: Leaderboard, zone: TimeZone, asked: BoardAsked): string {
  if (!board.from) return 'Nobody is on the board yet. Send "play" to be the first.';
  const isLastWeek = 'isPrevious' in asked;
  const others =
    board.period === 'week' && !isLastWeek ? '"top last week" or "top all"' : '"top all"';
  const when = `${periodName(board, zone)} (${closingTime(board, zone)})`;
  return `Nobody is on the board ${when}. Try ${others}.`;
}

export const top: Command<BoardAsked> = {
  name: 'top',
  aliases: ['leaderboard'],
  help: "This week's board; or add today, month, year, all, yesterday, last week, a date or two dates",
  audience: 'channel',
  parse: readBoardWords,
  async run({ call, style, scope }, asked) {
    const zone = call.settings.timeZone;
    const data = await perform(call, leaderboard, { ...scope, ...boardQuery(asked, zone) });
    if (data.players.length === 0) return { lines: [emptyBoard(data, zone, asked)], data };

    const show = boardName(style);
    const briefRow = (row: Standing | string): string =>
      typeof row === 'string' ? row : `${row.rank}. ${show(row)} ${row.wins}/${row.games}`;
    // A one-line reply may be cut short, so the sender's place and any tie come before the rows.
    const own = data.standing ? [`You: place ${data.standing.rank} of ${data.playerCount}`] : [];
    const last = data.players.filter(({ rank }) => rank === data.players.at(-1)?.rank);
    const tie = data.moreTied
      ? [`${last.length + data.moreTied} share place ${last[0]?.rank}`]
      : [];
    const brief = [boardHeading(data, zone), ...own, ...tie, ...boardRows(data).map(briefRow)];
    return { lines: boardLines(data, zone, show), brief, firstLineWithNames: 0, data };
  },
};
