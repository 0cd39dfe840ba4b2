// The one way in which the page changes: write the address, load it, and draw the snapshot.
import { DEFAULT_ROOM } from '../../lib/model/names.js';
import { readZoneName, timeZoneNamed } from '../../lib/model/time-zone.js';
import type { Game } from '../../lib/model/types.js';
import { isRefusal, notAccepted } from '../answers.js';
import { computed, signal } from '../libraries.js';
import { addressOf, CLOSING, listOf, meaningOf, readLink, roomOf, type View } from './address.js';
import { clientWith, dropKey, tabKey, viewerIn, viewers } from './keys.js';
import { listGames, load, PAGE_ROWS, type Snapshot } from './load.js';
import { clearNotices, tell } from './notices.js';
import { type Place, placeNow, returnToSought, sought } from './place.js';

/** The last snapshot stays this long while the next one loads, so that the page changes at once. */
const GRACE_MS = 1500;

/** What the address says. The controls follow this, and the cards follow the snapshot. */
export const view = signal<View>({});
export const snapshot = signal<Snapshot | undefined>(undefined);
/** The snapshot that is loading, or else the one that is drawn. */
const latest = signal<Snapshot | undefined>(undefined);

export const isStale = computed(() => snapshot.value !== latest.value);
export const isLocked = computed(() => isRefusal(snapshot.value?.games.error));

/** Undefined until the service has said, and in a browser too old to know the zone. */
export const zoneName = computed(() => {
  const { settings, board } = snapshot.value ?? {};
  return readZoneName(settings?.answer?.timeZone ?? board?.answer?.timeZone ?? '')?.name;
});
export const zone = computed(() => timeZoneNamed(zoneName.value));

const hasSameList = (shown: Snapshot): boolean => listOf(shown.view) === listOf(view.value);

/** Undefined while the rows on the page are those of another list. */
export function placeHere(): Place | undefined {
  const shown = snapshot.value;
  if (sought.place || !shown || !hasSameList(shown)) return sought.place;
  return { ...placeNow(), rows: shown.games.answer?.games.length ?? shown.extent.rows };
}

export const notePlace = (): void => history.replaceState(placeHere() ?? history.state, '');

// A link copied from a sentence may end in "player=ada.".
const mayHaveStraySign = CLOSING.test(location.href) && !location.hash;

/** The address that was meant, if the answers show that it is another. */
function correctionOf({ view, games, player, game }: Snapshot): View | undefined {
  if (mayHaveStraySign && player.answer === null && CLOSING.test(view.player?.slice(1) ?? ''))
    return { ...view, player: view.player?.slice(0, -1) };
  const home = isRefusal(games.error) && !location.search ? viewers()[0]?.claims : undefined;
  const room = (game.answer?.game ?? home)?.room ?? DEFAULT_ROOM;
  return view.room || room === DEFAULT_ROOM ? undefined : { ...view, room };
}

let request = new AbortController();

/** Loads the address, in place of any load that is under way. `played` is its game, if known. */
export async function show(played?: Game): Promise<void> {
  request.abort();
  request = new AbortController();
  const aborter = request.signal;
  const viewer = viewerIn(roomOf(view.value));
  const extent = placeHere() ?? { rows: 0 };
  const next = load({ view: view.value, viewer, extent }, aborter, played);
  const { settings, games, player, game, record, board } = next;
  latest.value = next;
  const draw = (drawn: Snapshot | undefined): void => {
    if (!aborter.aborted && isStale.value) snapshot.value = drawn;
  };
  // The dice do not wait for the lists.
  game.settled?.then(() => draw(snapshot.value && { ...snapshot.value, game }));
  const grace = new Promise((resume) => setTimeout(resume, GRACE_MS));
  const shown = snapshot.value;
  // Rows that are only being refreshed stay, however long that takes, and so does the reader's place.
  const isRefresh = shown?.games.answer && shown.viewer.key === viewer.key && hasSameList(shown);
  const overdue = grace.then(() =>
    draw(isRefresh && games.isLoading ? { ...next, games: shown.games } : next),
  );

  await Promise.all([games.settled, player.settled, game.settled]);
  if (aborter.aborted) return;
  if (viewer.key && isRefusal(games.error)) {
    if (viewer.key === tabKey.value) tell({ keyPrompt: notAccepted(viewer.key, games.error) });
    else tell({ deadLink: games.error.reason ?? 'revoked' });
    dropKey(viewer.key);
    return show();
  }
  const meant = correctionOf(next);
  if (meant) return amend(meant);

  const whole = Promise.all([settings.settled, record.settled, board.settled]);
  await Promise.race([whole, overdue]);
  draw(next);
  // The record is above the board, and would push it away again.
  if (sought.place?.focus === 'leaderboard-card') await whole;
  if (games.answer) requestAnimationFrame(() => aborter.aborted || returnToSought());
}

/** Shows a view in the current history entry. */
export function amend(next: View, played?: Game): Promise<void> {
  history.replaceState(history.state, '', addressOf(next));
  view.value = readLink(location.href).view;
  return show(played);
}

/** Shows a view in a new history entry, unless it is the current view. */
export function go(next: View, played?: Game): void {
  clearNotices();
  if (meaningOf(next) !== meaningOf(view.value)) {
    notePlace();
    sought.place = undefined;
    history.pushState(null, '');
  }
  amend(next, played);
}

/** Adds a page to the list, once that has loaded, and gives the first new game. */
export async function showMore(): Promise<Game | undefined> {
  const { view, viewer, games } = latest.value as Snapshot;
  const client = clientWith(viewer.key, request.signal);
  await games.settled;
  if (games.isLoading || !games.answer?.nextCursor) return undefined;
  const rows = games.answer.games.length;
  await games.fill(listGames(client, view, { rows: rows + PAGE_ROWS }, games.answer));
  return games.answer.games[rows];
}
