import type { BoardQuery, RangeQuery, ServiceClient } from '../lib/client/client.js';
import { printable, shownName } from '../lib/model/names.js';
import { noonAfter } from '../lib/model/periods.js';
import { type TimeZone, timeZoneNamed, UTC } from '../lib/model/time-zone.js';
import type { Standing } from '../lib/model/types.js';
import { boardQuery, DATE_ADVICE, PERIOD_WORDS, readBoardWords } from '../lib/text/board-words.js';
import { boardLines, periodName } from '../lib/text/boards.js';
import { inLine } from '../lib/text/direction.js';
import { leaderboardLines } from '../lib/text/phrases.js';
import { UsageError } from './arguments.js';
import { printLines, tell } from './output.js';
import { clientFor, roomName, tellOfNamesakes } from './remote.js';

type Query = Partial<BoardQuery>;

const show = (who: Standing): string => inLine(shownName(who));

/** The service says what day it is, since this machine's clock and zone data may disagree with its. */
async function todayAt(client: ServiceClient, room?: string): Promise<[TimeZone, noon: string]> {
  const { timeZone, from } = await client.leaderboard({ room, period: 'day' });
  return [timeZoneNamed(timeZone), noonAfter(from as string)];
}

/** Undefined for the board of the latest games. */
async function queryIn(
  words: string[],
  given: Query,
  client: ServiceClient,
): Promise<BoardQuery | RangeQuery | undefined> {
  if (words.length === 0)
    return Object.keys(given).some((name) => name !== 'room')
      ? { period: 'week', ...given }
      : undefined;
  if (given.period || given.date)
    throw new UsageError('Name the board in words or with --period and --date, not both.');
  const typed = words.join(' ').trim();
  const asked = readBoardWords(typed.toLowerCase().split(/\s+/));
  if (typeof asked === 'object') {
    const isRelative = 'period' in asked && (asked.isPrevious || asked.period === 'year');
    const [zone, now] = isRelative ? await todayAt(client, given.room) : [UTC];
    return { ...given, ...boardQuery(asked, zone, now) };
  }
  const known = [...PERIOD_WORDS.keys()].join(', ');
  throw new UsageError(asked ?? `"${typed}" is none of ${known}, and no date. ${DATE_ADVICE}`);
}

export async function top(
  words: string[],
  { url, format = 'text', ...given }: Query & { url?: string; format?: string },
): Promise<void> {
  if (!/^(text|json)$/i.test(format)) throw new UsageError('--format must be text or json.');
  const isJson = format.toLowerCase() === 'json';
  const client = clientFor(url);
  const query = await queryIn(words, given, client);
  const { room, player } = given;

  if (!query) {
    const latest = await client.leaderboard({ room });
    if (isJson) return printLines([JSON.stringify(latest)]);
    await printLines(leaderboardLines(latest, show).map(printable));
    if (latest.players.length === 0) tell(`Looked in ${roomName(room)}.`);
    return;
  }

  const board = await client.leaderboard(query);
  if (isJson) return printLines([JSON.stringify(board)]);
  const zone = timeZoneNamed(board.timeZone);
  if (board.players.length === 0) {
    const wider = words.length > 0 ? '"top all"' : '--period all';
    const when = !board.from ? '' : ` ${periodName(board, zone)}. Try ${wider}`;
    return tell(`Nobody is on the board of ${roomName(room)}${when}.`);
  }
  await printLines(boardLines(board, zone, show).map(printable));
  if (!player || board.standing) return;
  tell(`${inLine(player)} is not on this board.`);
  await tellOfNamesakes({ url, room, player });
}
