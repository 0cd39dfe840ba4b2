import { compareTotals, fairWinRates } from '../lib/game/odds.js';
import { shownName } from '../lib/model/names.js';
import type { Stats } from '../lib/model/types.js';
import { inLine } from '../lib/text/direction.js';
import { AS_TYPED, english, fairRange } from '../lib/text/english.js';
import { percent } from '../lib/text/phrases.js';
import { eachRoom } from './each-room.js';
import { printLines, tell, toTheSecond } from './output.js';
import { clientFor, roomName, type ScopeOptions, tellOfNamesakes, zoneOf } from './remote.js';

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
    fairRange(fairWinRates(games)),
    '',
    ...table.map((row) => row.map((cell) => cell.padStart(8)).join('')),
  ];
}

export async function stats({ url, ...scope }: ScopeOptions): Promise<void> {
  const record = await clientFor(url).stats(scope);
  const say = english(AS_TYPED);
  if (record.games > 0) return printLines([...say.record(record), ...besideFairDice(record)]);
  await printLines([say.noGames]);
  tell(`Looked in ${roomName(scope.room)}.`);
  await tellOfNamesakes({ url, ...scope });
}

export async function players(name: string | undefined, options: ScopeOptions): Promise<void> {
  const client = clientFor(options.url);
  const zone = await zoneOf(client);
  const rows: string[][] = [];
  for await (const room of options.allRooms ? eachRoom(client) : [options.room]) {
    for (const who of (await client.findPlayers({ room, name })).players) {
      rows.push([
        toTheSecond(who.lastPlayedAt, zone),
        ...(options.allRooms && room ? [room] : []),
        // The id gets pasted into other commands, so any invisible direction marks go on the name.
        who.player,
        ...(who.displayName ? [inLine(who.player + who.displayName, shownName(who))] : []),
      ]);
    }
  }
  if (rows.length > 0) return printLines(rows.map((row) => row.join('  ')));
  tell(`No players found in ${options.allRooms ? 'any room' : roomName(options.room)}.`);
}
