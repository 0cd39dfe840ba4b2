import { shownName } from '../../../lib/model/names.js';
import { momentBefore, type Period, timestamp } from '../../../lib/model/periods.js';
import type { PeriodLeaderboard, RankedStanding, Standing } from '../../../lib/model/types.js';
import { leaderboard } from '../../../lib/operations/leaderboard.js';
import { boardHeading, boardLines, closingTime, periodName } from '../../../lib/text/boards.js';
import { shortened } from '../reply.js';
import type { Command } from './command.js';

type Asked =
  { period: Period; isPrevious?: undefined } | { period: Exclude<Period, 'all'>; isPrevious: true };

export const PERIOD_WORDS = new Map<string, Asked>([
  ['today', { period: 'day' }],
  ['week', { period: 'week' }],
  ['month', { period: 'month' }],
  ['all', { period: 'all' }],
  ['yesterday', { period: 'day', isPrevious: true }],
  ['last week', { period: 'week', isPrevious: true }],
  ['last month', { period: 'month', isPrevious: true }],
]);

const OTHER_WORDS: Record<string, string> = {
  '': 'week',
  day: 'today',
  daily: 'today',
  weekly: 'week',
  monthly: 'month',
  'all time': 'all',
  alltime: 'all',
};

/** Eleven names of this length fit Discord's 2,000 characters, even if each one is escaped. */
const NAME_LENGTH = 32;

function emptyBoard(board: PeriodLeaderboard, { period, isPrevious }: Asked): string {
  if (period === 'all') return 'Nobody is on the board yet. Send "play" to be the first.';
  const others = period === 'week' && !isPrevious ? '"top last week" or "top all"' : '"top all"';
  return `Nobody is on the board ${periodName(board)} (${closingTime(board)}). Try ${others}.`;
}

export const top: Command<Asked> = {
  name: 'top',
  help: "This week's board; or add today, month, all, yesterday, last week or last month",
  audience: 'channel',
  parse(words) {
    const typed = words
      .join(' ')
      .replaceAll('-', ' ')
      .replace(/^this /, '');
    return PERIOD_WORDS.get(OTHER_WORDS[typed] ?? typed);
  },
  async run({ call, style, scope }, asked) {
    const { period, isPrevious } = asked;
    const date = isPrevious && momentBefore(period, timestamp());
    const data = (await call.perform(leaderboard, { ...scope, period, date })) as PeriodLeaderboard;
    if (data.players.length === 0) return { lines: [emptyBoard(data, asked)], data };

    const show = (who: Standing): string => style.name(shortened(shownName(who), NAME_LENGTH));
    const briefRow = (row: RankedStanding): string =>
      `${row.rank}. ${show(row)} ${row.wins}/${row.games}`;
    // One line may not reach the sender's row, so their place comes first.
    const own = data.standing ? [`You: place ${data.standing.rank} of ${data.playerCount}`] : [];
    const brief = [boardHeading(data), ...own, ...data.players.map(briefRow)];
    return { lines: boardLines(data, show), brief, namesOthers: true, data };
  },
};
