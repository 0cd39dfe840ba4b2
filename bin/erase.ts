// The commands that cannot be undone.
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { INDEX_LAG_MS } from '../lib/model/limits.js';
import { printable } from '../lib/model/names.js';
import { inLine } from '../lib/text/direction.js';
import { count } from '../lib/text/phrases.js';
import { UsageError } from './arguments.js';
import { eachRoom } from './each-room.js';
import { printLines, reportProgress } from './output.js';
import { clientFor, ID_ADVICE, roomName, type ScopeOptions } from './remote.js';

interface EraseOptions extends ScopeOptions {
  yes?: true;
}

async function confirm(deed: string, { yes }: EraseOptions): Promise<void> {
  if (yes) return;
  if (!process.stdin.isTTY) throw new UsageError(`To ${deed} without being asked, add --yes.`);
  process.stderr.write(printable(`This will ${deed}, and cannot be undone. Go on? [y/N] `));
  for await (const answer of createInterface({ input: process.stdin })) {
    process.stdin.unref();
    if (/^y(es)?$/i.test(answer.trim())) return;
    break;
  }
  throw new Error('Nothing was changed.');
}

export async function deleteRoom(room: string, options: EraseOptions): Promise<void> {
  const where = roomName(room);
  await confirm(`delete ${where} with all its games`, options);
  const { games } = await clientFor(options.url).deleteRoom(room, {
    onProgress: (total) => reportProgress(`${count(total.games, 'game')} deleted so far…`),
  });
  await printLines([
    games === 0
      ? `No games found in ${where}. Its keys are revoked.`
      : `Deleted ${where}, with ${count(games, 'game')}.`,
  ]);
}

export async function moveRoom(from: string, to: string, options: EraseOptions): Promise<void> {
  const [source, target] = [roomName(from), roomName(to)];
  await confirm(`move every game of ${source} into ${target}`, options);
  const { games } = await clientFor(options.url).moveRoom(from, to, {
    onProgress: (total) => reportProgress(`${count(total.games, 'game')} moved so far…`),
  });
  await printLines([
    games === 0
      ? `No games found in ${source}. Its keys are revoked.`
      : `Moved ${count(games, 'game')} into ${target}. The keys and links of ${source} are revoked.`,
  ]);
}

export async function forget(player: string, options: EraseOptions): Promise<void> {
  const where = options.allRooms ? 'any room' : roomName(options.room);
  const who = `"${inLine(player.trim())}"`;
  await confirm(`forget ${who} in ${options.allRooms ? 'every room' : where}`, options);

  const client = clientFor(options.url);
  let games = 0;
  const rooms: string[] = [];
  const failures: string[] = [];
  const onProgress = (total: { games: number }): void =>
    reportProgress(`${count(games + total.games, 'game')} deleted so far…`);
  // One wait serves every room, and the list of rooms lags as their games do.
  if (options.allRooms) await pause(INDEX_LAG_MS);
  for await (const room of options.allRooms ? eachRoom(client) : [options.room]) {
    const asked = { player, room, waited: options.allRooms };
    const { games: here } = await client.forget(asked, { onProgress }).catch((error) => {
      // An item that cannot be read in one room must not keep the name in all the others.
      if (error.code !== 'internal_error') throw error;
      failures.push(`Not wholly forgotten in ${roomName(room)}: ${error.message}`);
      return { games: 0 };
    });
    games += here;
    if (here > 0) rooms.push(roomName(room));
  }
  if (failures.length > 0) throw new Error(failures.join(' '));
  const place = rooms.length === 1 ? rooms[0] : count(rooms.length, 'room');
  await printLines([
    rooms.length === 0
      ? `No games of ${who} found in ${where}. ${ID_ADVICE}`
      : `Forgot ${who} in ${place}: ${count(games, 'game')} deleted.`,
  ]);
}
