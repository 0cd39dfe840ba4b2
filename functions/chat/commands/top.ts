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
import { leaderboard } from '../../shared/operations/leaderboard.js';
import { perform } from '../../shared/operations/operation.js';
import { shortName, spelt } from '../reply.js';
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
  help: "This week's board",
  forms: {
    'top today': 'Or yesterday, last week, month, last month, year, last year or all',
    'top 5 today': 'That many rows',
    'top 2026-12-14': 'The week of a date',
    'top 2026-12-19 2026-12-22': 'From one day to another',
  },
  audience: 'channel',
  parse: ({ words }) => readBoardWords(words),
  async run({ call, style, scope }, asked) {
    const zone = call.settings.timeZone;
    let data = await perform(call, leaderboard, { ...scope, ...boardQuery(asked, zone) });
    if (data.players.length === 0)
      return { lines: [spelt(emptyBoard(data, zone, asked), style)], data };

    const show = namesOn(data, shortName(style));
    // Each line is given room for its break, and for an escape that its platform may add.
    while (style.maxLength && boardLines(data, zone, show).join('\n ').length > style.maxLength)
      data = firstRows(data, data.players.length - 1);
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
