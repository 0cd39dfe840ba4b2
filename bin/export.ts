import { count } from '../lib/text/phrases.js';
import { print, reportProgress, tell } from './output.js';
import { clientFor, roomName, roomOfKey, type ScopeOptions } from './remote.js';

export async function exportGames({ url, room: only = roomOfKey() }: ScopeOptions): Promise<void> {
  const client = clientFor(url);
  let exported = 0;
  for await (const { room } of only === undefined ? client.rooms() : [{ room: only }]) {
    for await (const game of client.games({ room })) {
      await print(`${JSON.stringify(game)}\n`);
      if (++exported % 100 === 0) reportProgress(`${count(exported, 'game')} so far…`);
    }
  }
  const where = only === undefined ? 'any room' : roomName(only);
  tell(exported === 0 ? `No games found in ${where}.` : `Exported ${count(exported, 'game')}.`);
}
