// The commands that cannot be undone.
import { createInterface } from 'node:readline';
import { isPlatformRoom, isPrivateChat, isPrivateChatOf, printable } from '../lib/model/names.js';
import { inLine } from '../lib/text/direction.js';
import { count } from '../lib/text/phrases.js';
import { UsageError } from './arguments.js';
import { printLines, reportProgress, showProgress, tell } from './output.js';
import { clientFor, ID_ADVICE, roomName, type ScopeOptions } from './remote.js';

interface EraseOptions extends ScopeOptions {
  yes?: true;
  allRooms?: true;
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

async function conclude(text: string): Promise<void> {
  showProgress('');
  await printLines([printable(text)]);
}

export async function deleteRoom(room: string, options: EraseOptions): Promise<void> {
  const where = roomName(room);
  await confirm(`delete ${where} with all its games`, options);
  const { games } = await clientFor(options.url).deleteRoom(room, {
    onProgress: (total) => reportProgress(`${count(total.games, 'game')} deleted so far…`),
  });
  await conclude(
    games === 0
      ? `No games found in ${where}. Its keys are revoked.`
      : `Deleted ${where}, with ${count(games, 'game')}.`,
  );
}

/** What a move would do beyond moving, which may show that a name was mistyped. */
function moveWarning(...typed: [from: string, to: string]): string | undefined {
  const [from = '', to = ''] = typed.map((room) => room.trim().toLowerCase());
  if (isPrivateChat(to))
    return `"${to}" is one user's private chat. They could read all these games, and their "forget me" would delete them all.`;
  if (isPlatformRoom(from) && !isPlatformRoom(to))
    return `"${to}" is not a chat's room. On a public service anyone could read these games, and the chat's members could no longer see them or be forgotten there. Did you mean "${from.split(':')[0]}:${to}"?`;
  return undefined;
}

export async function moveRoom(from: string, to: string, options: EraseOptions): Promise<void> {
  const [source, target] = [roomName(from), roomName(to)];
  const warning = moveWarning(from, to);
  if (warning) tell(`Warning: ${warning}`);
  await confirm(`move every game of ${source} into ${target}`, options);
  const { games } = await clientFor(options.url).moveRoom(from, to, {
    onProgress: (total) => reportProgress(`${count(total.games, 'game')} moved so far…`),
  });
  await conclude(
    games === 0
      ? `No games found in ${source}. Its keys are revoked.`
      : `Moved ${count(games, 'game')} into ${target}. The keys and links of ${source} are revoked.`,
  );
}

export async function forget(player: string, options: EraseOptions): Promise<void> {
  const where = options.allRooms ? 'any room' : roomName(options.room);
  const who = `"${inLine(player.trim())}"`;
  await confirm(`forget ${who} in ${options.allRooms ? 'every room' : where}`, options);

  const client = clientFor(options.url);
  const games = { 'made anonymous': 0, deleted: 0 };
  const rooms: string[] = [];
  const failures: string[] = [];
  for await (const { room } of options.allRooms ? client.rooms() : [options]) {
    const fate = isPrivateChatOf(player, room?.trim().toLowerCase()) ? 'deleted' : 'made anonymous';
    const onProgress = (total: { games: number }): void =>
      reportProgress(`${count(games[fate] + total.games, 'game')} ${fate} so far…`);
    const { games: here } = await client.forget({ player, room }, { onProgress }).catch((error) => {
      // An item that cannot be read in one room must not keep the name in all the others.
      if (error.code !== 'internal_error') throw error;
      failures.push(`Not wholly forgotten in ${roomName(room)}: ${error.message}`);
      return { games: 0 };
    });
    games[fate] += here;
    if (here > 0) rooms.push(roomName(room));
  }
  if (failures.length > 0) throw new Error(failures.join(' '));
  const place = rooms.length === 1 ? rooms[0] : count(rooms.length, 'room');
  const results = Object.entries(games).flatMap(([fate, amount]) =>
    amount > 0 ? `${count(amount, 'game')} ${fate}` : [],
  );
  await conclude(
    rooms.length === 0
      ? `No games of ${who} found in ${where}. ${ID_ADVICE}`
      : `Forgot ${who} in ${place}: ${results.join(', ')}.`,
  );
}
