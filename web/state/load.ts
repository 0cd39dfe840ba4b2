import { pagesOf, type ReadCalls } from '../../lib/client/read-calls.js';
import { shaped } from '../../lib/client/shaped.js';
import { readInstant } from '../../lib/model/instant.js';
import { MOST_ROWS } from '../../lib/model/limits.js';
import { readZoneName, timeZoneNamed } from '../../lib/model/time-zone.js';
import type {
  Game,
  GamePage,
  Leaderboard,
  Person,
  ServiceSettings,
  Stats,
} from '../../lib/model/types.js';
import { isWorthRetrying } from '../answers.js';
import { rangeOf } from '../calendar.js';
import { Part } from '../part.js';
import { filterOf, listOf, meaningOf, periodOf, roomOf, type View } from './address.js';
import { type Viewer, viewers } from './keys.js';
import { type CheckedGame, checked } from './own-games.js';
import { clientWith } from './service.js';

export const PAGE_ROWS = 20;

/** At most this many extra rows are fetched to reach the row that was in view before. */
const MOST_NEWER = 500;

/** `standing` is the row of the address's player, and `own` that of the link's. */
export type Board = Leaderboard & { own: Leaderboard['standing'] };

/** What is to be shown, to whom, and how far its list reaches. Show more adds to `rows`. */
type Asked = { view: View; viewer: Viewer; rows: number; oldestInView?: string };

export interface Snapshot extends Asked {
  client: ReadCalls;
  settings: Part<ServiceSettings>;
  games: Part<GamePage>;
  /** The address's player under their present name, or null if they have no games. */
  player: Part<Person | null>;
  /** The same for the player of the link that is in use. */
  owner: Part<Person | null>;
  game: Part<CheckedGame>;
  record: Part<Stats>;
  board: Part<Board>;
}

export const partsOf = (snapshot: Snapshot | undefined): Part<unknown>[] =>
  Object.values(snapshot ?? {}).filter((field) => field instanceof Part);

/** Fetches the pages that follow `start`, until the list reaches as far as is asked. */
export async function listGames(asked: Snapshot, start?: GamePage): Promise<GamePage> {
  const games = [...(start?.games ?? [])];
  const pages = pagesOf((cursor) => {
    const wanted = PAGE_ROWS * Math.max(1, Math.ceil((asked.rows - games.length) / PAGE_ROWS));
    const limit = Math.min(wanted, MOST_ROWS);
    return asked.client.listGames({ ...filterOf(asked.view), limit, cursor });
  }, start?.nextCursor);
  for await (const page of pages) {
    games.push(...shaped(page, { games: [] }).games);
    const isShort = (games.at(-1)?.playedAt ?? '') > (asked.oldestInView ?? '~');
    if (games.length >= asked.rows + (isShort ? MOST_NEWER : 0)) return { ...page, games };
  }
  return { games, nextCursor: null };
}

async function fetchPlayer({ client, view }: Snapshot, player: string): Promise<Person | null> {
  const latest = await client.listGames({ room: roomOf(view), player, limit: 1 });
  return shaped(latest, { games: [] }).games[0] ?? null;
}

/** If a game's address does not name its room, every key that is held is tried. */
async function fetchGame(id: string, { view, viewer }: Asked, signal: AbortSignal): Promise<Game> {
  const keys = new Set([viewer, ...(view.room ? [] : viewers())].map(({ key }) => key));
  return Promise.any([...keys].map((key) => clientWith(key, signal).getGame(id))).catch(
    ({ errors }: AggregateError) => Promise.reject(errors.find(isWorthRetrying) ?? errors[0]),
  );
}

async function fetchBoard({ client, view, viewer, settings }: Snapshot): Promise<Board> {
  // Only the service's zone says whether two bounds are whole days.
  if (view.since && view.until) await settings.settled;
  const zone = timeZoneNamed(readZoneName(settings.answer?.timeZone ?? '')?.name);
  const date = view.date && readInstant(view.date) ? view.date : undefined;
  const days = rangeOf(view, zone) ?? { period: periodOf(view), date };
  // Each answer has one player's row, so another's board is asked for twice.
  const players = new Set([view.player ?? viewer.player, viewer.player ?? view.player]);
  const boards = await Promise.all(
    [...players].map((player) => client.leaderboard({ room: roomOf(view), ...days, player })),
  );
  const own = (viewer.player && boards.at(-1)?.standing) || null;
  return { ...shaped(boards[0] as Leaderboard, { players: [], playerCount: 0 }), own };
}

/** The parts load side by side. Each begins as it is `shown`, if its question is still the same. */
export function load(asked: Asked, signal: AbortSignal, shown?: Snapshot, played?: Game): Snapshot {
  const { view, viewer } = asked;
  const { room, player, game: id } = { ...view, room: roomOf(view) };
  const about = (...topic: unknown[]): string => JSON.stringify([viewer.key, room, ...topic]);
  const client = clientWith(viewer.key, signal);
  const next: Snapshot = {
    ...asked,
    client,
    settings: new Part('settings', shown?.settings).fill(client.settings()),
    games: new Part(about(listOf(view)), shown?.games),
    player: new Part(about(player), shown?.player),
    owner: new Part(about(viewer.player), shown?.owner),
    game: new Part(about(id), shown?.game),
    record: new Part(about(player), shown?.record),
    board: new Part(about(meaningOf({ ...view, game: '' }), viewer.player), shown?.board),
  };
  const stats = { games: 0, wins: 0, bestStreak: 0, totals: {} };
  next.games.fill(listGames(next));
  const chosen = player ? fetchPlayer(next, player) : undefined;
  if (chosen) next.player.fill(chosen);
  if (chosen && viewer.player === player) next.owner.fill(chosen);
  else if (viewer.player) next.owner.fill(fetchPlayer(next, viewer.player));
  if (id) next.game.fill(checked(id, () => played ?? fetchGame(id, asked, signal)));
  next.record.fill(client.stats({ room, player }).then((answer) => shaped(answer, stats)));
  next.board.fill(fetchBoard(next));
  return next;
}
