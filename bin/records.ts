import { compareTotals, fairWinRates } from '../lib/game/odds.js';
import { printable, shownName } from '../lib/model/names.js';
import type { Period } from '../lib/model/periods.js';
import type { Stats } from '../lib/model/types.js';
import { boardLines, periodName } from '../lib/text/boards.js';
import { inLine } from '../lib/text/direction.js';
import { fairRangeLine, leaderboardLines, percent, recordLines } from '../lib/text/phrases.js';
import { UsageError } from './arguments.js';
import { printLines, tell, toTheSecond } from './output.js';
import { clientFor, roomName, type ScopeOptions } from './remote.js';

const show = (who: Parameters<typeof shownName>[0]): string => inLine(shownName(who));

function besideFairDice({ games, totals }: Stats): string[] {
  const { throws, shares } = compareTotals(totals);
  if (throws === 0) return [];
  const rows = shares.map(({ total, times, share, fair }) => [
    total,
    String(times),
    percent(share),
    percent(fair),
  ]);
  const table = [['Total', 'Thrown', 'Share', 'Fair'], ...rows];
  return [
    fairRangeLine(fairWinRates(games)),
    '',
    ...table.map((row) => row.map((cell) => cell.padStart(8)).join('')),
  ];
}

export async function stats({ url, ...scope }: ScopeOptions): Promise<void> {
  const record = await clientFor(url).stats(scope);
  await printLines([...recordLines(record), ...besideFairDice(record)].map(printable));
  if (record.games === 0) tell(`Looked in ${roomName(scope.room)}.`);
}

export async function top({
  url,
  period,
  ...query
}: ScopeOptions & { period?: Period; date?: string }): Promise<void> {
  const { room, player } = query;
  if (period === undefined) {
    const stray = ['date', 'player'].find((name) => name in query);
    if (stray) throw new UsageError(`--${stray} needs --period.`);
    const latest = await clientFor(url).leaderboard({ room });
    await printLines(leaderboardLines(latest, show).map(printable));
    if (latest.players.length === 0) tell(`Looked in ${roomName(room)}.`);
    return;
  }

  const board = await clientFor(url).leaderboard({ ...query, period });
  if (board.players.length === 0) {
    const where = roomName(room);
    return tell(
      board.period === 'all'
        ? `Nobody is on the board of ${where}.`
        : `Nobody is on the board of ${where} ${periodName(board)}. Try --period all.`,
    );
  }
  await printLines(boardLines(board, show).map(printable));
  if (player && !board.standing) tell(`${inLine(player)} is not on this board.`);
}

export async function players(
  name: string | undefined,
  { url, room }: ScopeOptions,
): Promise<void> {
  const found = (await clientFor(url).findPlayers({ room, name })).players;
  if (found.length === 0) return tell(`No players found in ${roomName(room)}.`);
  const rows = found.map((who) => [
    toTheSecond(who.lastPlayedAt),
    // The id is for pasting into other commands, so the name alone carries any direction marks.
    who.player,
    ...(who.displayName ? [inLine(who.player + who.displayName, shownName(who))] : []),
  ]);
  await printLines(rows.map((row) => printable(row.join('  '))));
}
