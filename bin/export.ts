import type { Game } from '../lib/model/types.js';
import { inLine } from '../lib/text/direction.js';
import { count } from '../lib/text/phrases.js';
import { eachRoom } from './each-room.js';
import { writeWhole } from './files.js';
import { print, reportProgress, tell } from './output.js';
import { clientFor, ID_ADVICE, roomName, roomOfKey, type ScopeOptions } from './remote.js';

interface ExportOptions extends ScopeOptions {
  output?: string;
  replace?: true;
}

const LINE_END = '}\n';

/** JSON in ASCII alone, since Windows PowerShell spoils any other character that it redirects. */
function asciiJson(value: unknown): string {
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escaped);
}

async function* everyGame({ url, room: only, player }: ScopeOptions): AsyncGenerator<Game> {
  const client = clientFor(url);
  for await (const room of eachRoom(client, only)) yield* client.games({ room, player });
}

export async function exportGames(options: ExportOptions): Promise<void> {
  const { room = roomOfKey(), player, output = '-' } = options;
  const whose = player === undefined ? '' : ` of "${inLine(player.trim())}"`;
  const limit = roomOfKey() ? ', the only one that this key opens' : '';
  const where = room === undefined ? undefined : roomName(room) + limit;
  const nothing = `No games${whose} found in ${where ?? 'any room'}.${whose && ` ${ID_ADVICE}`}`;

  const rooms = new Set<string>();
  const isOnScreen = output === '-' && process.stdout.isTTY;
  let exported = 0;
  async function* lines(): AsyncGenerator<string> {
    for await (const game of everyGame({ ...options, room })) {
      // A line's end waits for the next game, or for success, so an export that is cut off is not JSON.
      yield `${exported > 0 ? LINE_END : ''}${asciiJson(game).slice(0, -1)}`;
      rooms.add(game.room);
      if (++exported % 100 === 0 && !isOnScreen)
        reportProgress(`${count(exported, 'game')} so far…`);
    }
    // An empty file must never replace a backup.
    if (exported === 0) throw new Error(nothing);
    yield LINE_END;
  }
  if (output === '-') for await (const line of lines()) await print(line);
  else await writeWhole(output, lines(), options.replace);

  const found = `${count(exported, 'game')}${whose} from ${where ?? count(rooms.size, 'room')}`;
  tell(`Exported ${found}.`);
}
