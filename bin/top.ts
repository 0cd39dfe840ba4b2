import type { BoardQuery, Client } from '../lib/index.js';
import { DEFAULT_ROOM } from '../lib/model/names.js';
import { noonAfter } from '../lib/model/periods.js';
import { type TimeZone, timeZoneNamed, UTC } from '../lib/model/time-zone.js';
import { boardQuery, PERIOD_WORDS, readBoardWords } from '../lib/text/board-words.js';
import { boardLines, namesOn, periodName } from '../lib/text/boards.js';
import { inLine } from '../lib/text/direction.js';
import { AS_TYPED, english } from '../lib/text/english.js';
import { UsageError } from './arguments.js';
import { print, printLines, tell } from './output.js';
import { clientFor, roomName, tellOfNamesakes } from './remote.js';

const say = english(AS_TYPED);

/** The service says what day it is, since this machine's clock and zone data may disagree with its. */
async function todayAt(client: Client, room?: string): Promise<[TimeZone, noon: string]> {
  const { timeZone, from } = await client.leaderboard({ room, period: 'day' });
  return [timeZoneNamed(timeZone), noonAfter(from as string)];
}

async function queryIn(words: string[], given: BoardQuery, client: Client): Promise<BoardQuery> {
  if (words.length === 0) return given;
  if (given.period || given.date)
    throw new UsageError('Name the board in words or with --period and --date, not both.');
  const typed = words.join(' ').trim();
  const { argument: asked, hint } = readBoardWords(typed.toLowerCase().split(/\s+/));
  if (asked) {
    const isRelative = 'period' in asked && (asked.isPrevious || asked.period === 'year');
    const [zone, now] = isRelative ? await todayAt(client, given.room) : [UTC];
    return { ...given, ...boardQuery(asked, zone, now) };
  }
  const known = [...PERIOD_WORDS.keys()].join(', ');
  throw new UsageError(
    hint?.(say) ?? `"${typed}" is none of ${known}, and no date. ${say.dateAdvice()}`,
  );
}

export async function top(
  words: string[],
  { url, format = 'text', ...given }: BoardQuery & { url?: string; format?: string },
): Promise<void> {
  if (!/^(text|json)$/i.test(format)) throw new UsageError('--format must be text or json.');
  const client = clientFor(url);
  const { room, player } = given;

  const board = await client.leaderboard(await queryIn(words, given, client));
  if (format.toLowerCase() === 'json') return print(`${JSON.stringify(board)}\n`);
  const zone = timeZoneNamed(board.timeZone);
  if (board.players.length === 0) {
    const when = !board.from ? '' : ` ${periodName(say, board, zone)}. Try "top all"`;
    const isLobby = roomName(room) === roomName(DEFAULT_ROOM);
    const others = isLobby ? ' Each chat has a room of its own, which "passline rooms" lists.' : '';
    return tell(`Nobody is on the board of ${roomName(room)}${when}.${others}`);
  }
  await printLines(boardLines(say, board, zone, namesOn(board, inLine)));
  if (!player || board.standing) return;
  tell(`${inLine(player)} is not on this board.`);
  await tellOfNamesakes({ url, room, player });
}
