import { pagesOf } from '../lib/client/read-calls.js';
import { dateAfter, wholeDay } from '../lib/model/day-range.js';
import { MOST_ROWS } from '../lib/model/limits.js';
import { printable, shownName } from '../lib/model/names.js';
import type { TimeZone } from '../lib/model/time-zone.js';
import type { Game } from '../lib/model/types.js';
import { CSV_HEADER, csvRow } from '../lib/text/csv.js';
import { inLine } from '../lib/text/direction.js';
import { count } from '../lib/text/phrases.js';
import { readCount, UsageError } from './arguments.js';
import { print, showProgress, tell, toTheSecond } from './output.js';
import { clientFor, roomName, type ScopeOptions, tellOfNamesakes, zoneOf } from './remote.js';

interface HistoryOptions extends ScopeOptions {
  since?: string;
  until?: string;
  format?: string;
  count?: string;
  all?: true;
}

interface Layout {
  head?: string;
  row(game: Game, zone: TimeZone, index: number): string;
  tail?: string;
}

// The name goes last, since its width on screen cannot be known.
function tableRow(game: Game, zone: TimeZone): string {
  const time = toTheSecond(game.playedAt, zone);
  return `${printable([time, game.id, game.text.padEnd(60), inLine(shownName(game))].join('  '))}\n`;
}

const LAYOUTS = new Map<string, Layout>([
  ['table', { row: tableRow }],
  ['text', { row: (game) => `${printable(game.text)}\n` }],
  ['csv', { head: CSV_HEADER, row: csvRow }],
  [
    'json',
    {
      head: '[',
      row: (game, _, index) => `${index ? ',' : ''}\n${JSON.stringify(game)}`,
      tail: '\n]\n',
    },
  ],
]);

function untilHint(until: string | undefined, zone: TimeZone): string {
  const day = wholeDay(until, zone);
  const example = day ? `: to include ${day}, give --until ${dateAfter('day', day)}` : '';
  return until ? ` --until is exclusive${example}.` : '';
}

export async function history(options: HistoryOptions): Promise<void> {
  const { url, format = 'table', all, count: asked, ...filter } = options;
  const layout = LAYOUTS.get(format.toLowerCase());
  if (!layout) throw new UsageError(`--format must be one of ${[...LAYOUTS.keys()].join(', ')}.`);
  const wanted = all ? Number.POSITIVE_INFINITY : readCount(asked ?? '20');

  const client = clientFor(url);
  const zone = await zoneOf(client);
  let listed = 0;
  const pages = pagesOf((cursor) => {
    const limit = Math.min(wanted - listed, MOST_ROWS);
    return client.listGames({ ...filter, limit, cursor }).finally(() => showProgress(''));
  });
  for await (const { games, nextCursor } of pages) {
    // The heading waits for the first page, so that a failed request prints nothing.
    const head = listed === 0 ? (layout.head ?? '') : '';
    await print(head + games.map((game) => layout.row(game, zone, listed++)).join(''));
    if (nextCursor && listed < wanted) showProgress(`${count(listed, 'game')} so far…`);
    else break;
  }
  await print(layout.tail ?? '');
  if (listed > 0) return;
  tell(`No games found in ${roomName(filter.room)}.${untilHint(filter.until, zone)}`);
  await tellOfNamesakes(options);
}
