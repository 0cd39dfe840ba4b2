// Asks the service for everything that a view shows.
import type { Client } from '../../lib/client/client.js';
import { readInstant } from '../../lib/model/instant.js';
import { MOST_ROWS } from '../../lib/model/limits.js';
import { readZoneName, type TimeZone, timeZoneNamed } from '../../lib/model/time-zone.js';
import type {
  Game,
  GamePage,
  Leaderboard,
  Person,
  ServiceSettings,
  Stats,
} from '../../lib/model/types.js';
import { isWorthRetrying, shaped } from '../answers.js';
import { rangeOf } from '../calendar.js';
import { Part } from '../part.js';
import { filterOf, periodOf, roomOf, type View } from './address.js';
import { clientWith, type Viewer, viewers } from './keys.js';
import { type CheckedGame, checked } from './own-games.js';
import type { Place } from './place.js';

export const PAGE_ROWS = 20;

/** At most this many extra rows are fetched to reach the row that was in view before. */
const MOST_NEWER = 500;

/** `standing` is the row of the address's player, and `own` that of the link's. */
export type Board = Leaderboard & { own: Leaderboard['standing'] };

/** What is to be shown, to whom, and how far its list reaches. */
type Asked = { view: View; viewer: Viewer; extent: Place };

export interface Snapshot extends Asked {
  settings: Part<ServiceSettings>;
  games: Part<GamePage>;
  /** The address's player under their present name, or null if they have no games. */
  player: Part<Person | null>;
  game: Part<CheckedGame>;
  record: Part<Stats>;
  board: Part<Board>;
}

/** Fetches the pages that follow `start`, until the list reaches as far as is asked. */
export async function listGames(
  client: Client,
  view: View,
  { rows, oldestInView }: Place,
  start?: GamePage,
): Promise<GamePage> {
  const games = [...(start?.games ?? [])];
  const isShort = (): boolean => !!oldestInView && (games.at(-1)?.playedAt ?? '') > oldestInView;
  let cursor = start?.nextCursor ?? null;
  do {
    const pages = Math.max(1, Math.ceil((rows - games.length) / PAGE_ROWS));
    const query = { ...filterOf(view), limit: Math.min(pages * PAGE_ROWS, MOST_ROWS), cursor };
    const page = shaped(await client.listGames(query), { games: [] });
    games.push(...page.games);
    cursor = page.nextCursor;
  } while (cursor && games.length < rows + (isShort() ? MOST_NEWER : 0));
  return { games, nextCursor: cursor };
}

async function fetchPlayer(client: Client, room: string, player: string): Promise<Person | null> {
  const latest = await client.listGames({ room, player, limit: 1 }).catch(() => undefined);
  return latest?.games ? (latest.games[0] ?? null) : { player, displayName: null };
}

/** If a game's address does not name its room, every key that is held is tried. */
async function fetchGame(id: string, { view, viewer }: Asked, signal: AbortSignal): Promise<Game> {
  const keys = new Set([viewer, ...(view.room ? [] : viewers())].map(({ key }) => key));
  return Promise.any([...keys].map((key) => clientWith(key, signal).getGame(id))).catch(
    ({ errors }: AggregateError) => Promise.reject(errors.find(isWorthRetrying) ?? errors[0]),
  );
}

async function fetchBoard(client: Client, { view, viewer }: Asked, zone: TimeZone): Promise<Board> {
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

/** The parts load side by side, so one that fails or is slow holds back no other. */
export function load(asked: Asked, signal: AbortSignal, played?: Game): Snapshot {
  const { view, viewer, extent } = asked;
  const { room, player, game: id } = { ...view, room: roomOf(view) };
  const client = clientWith(viewer.key, signal);
  const settings = new Part(client.settings());
  // Only the service's zone says whether two bounds are whole days.
  const zone = Promise.resolve(view.since && view.until && settings.settled).then(() =>
    timeZoneNamed(readZoneName(settings.answer?.timeZone ?? '')?.name),
  );
  const stats = { games: 0, wins: 0, bestStreak: 0, totals: {} };
  return {
    ...asked,
    settings,
    games: new Part(listGames(client, view, extent)),
    player: new Part(player ? fetchPlayer(client, room, player) : undefined),
    game: new Part(id ? checked(id, () => played ?? fetchGame(id, asked, signal)) : undefined),
    record: new Part(client.stats({ room, player }).then((answer) => shaped(answer, stats))),
    board: new Part(zone.then((known) => fetchBoard(client, asked, known))),
  };
}
