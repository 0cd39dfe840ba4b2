// The one way in which the page changes: write the address, load it, and draw the snapshot.
import { DEFAULT_ROOM } from '../../lib/model/names.js';
import { readZoneName, timeZoneNamed } from '../../lib/model/time-zone.js';
import type { Game } from '../../lib/model/types.js';
import { isRefusal } from '../answers.js';
import { latestOnly } from '../latest-only.js';
import { computed, signal } from '../libraries.js';
import {
  addressOf,
  CLOSING,
  listOf,
  meaningOf,
  readLink,
  roomOf,
  subjectOf,
  type View,
} from './address.js';
import { viewerIn, viewers } from './keys.js';
import { listGames, load, PAGE_ROWS, partsOf, type Snapshot } from './load.js';
import { notices } from './notices.js';
import { isInView, moveTo, type Place, placeNow } from './place.js';

/** The last snapshot stays this long while the next one loads, so that the page changes at once. */
const GRACE_MS = 1500;

/** What the address says. The controls follow this, and the cards follow the snapshot. */
export const view = signal<View>({});
export const snapshot = signal<Snapshot | undefined>(undefined);
/** The snapshot that is loading, or else the one that is drawn. */
export const latest = signal<Snapshot | undefined>(undefined);

export const isStale = computed(() => snapshot.value !== latest.value);
export const isLocked = computed(() => isRefusal(snapshot.value?.games.outcome.error));

/** Undefined until the service has said, and in a browser too old to know the zone. */
export const zoneName = computed(() => {
  const { settings, board } = snapshot.value ?? {};
  return readZoneName(settings?.answer?.timeZone ?? board?.answer?.timeZone ?? '')?.name;
});
export const zone = computed(() => timeZoneNamed(zoneName.value));

/** The place that the page keeps to while it loads, until the reader moves by themselves. */
let held: Place | undefined;

export function letGo(): void {
  held = undefined;
}

/** How far the address's list reaches, if it is the one that is drawn. */
function rowsShown(): number {
  const shown = snapshot.value;
  if (!shown || listOf(shown.view) !== listOf(view.value)) return 0;
  return Math.max(shown.rows, shown.games.answer?.games.length ?? 0);
}

function placeHere(): Place {
  if (isLocked.value) return held ?? { focus: subjectOf(view.value) };
  return held ?? { ...placeNow(), rows: rowsShown() };
}

export const notePlace = (): void => history.replaceState(placeHere(), '');

// A link copied from a sentence may end in "player=ada.".
const mayHaveStraySign = CLOSING.test(location.href) && !location.hash;

/** The address that was meant, if the answers show that it is another. */
function correctionOf({ view, games, player, game }: Snapshot): View | undefined {
  if (mayHaveStraySign && player.answer === null && CLOSING.test(view.player?.slice(1) ?? ''))
    return { ...view, player: view.player?.slice(0, -1) };
  const home = isRefusal(games.outcome.error) && !location.search ? viewers()[0] : undefined;
  const room = (game.answer?.game ?? home)?.room ?? DEFAULT_ROOM;
  return view.room || room === DEFAULT_ROOM ? undefined : { ...view, room };
}

const nextLoad = latestOnly();

/** Loads the address, in place of any load that is under way. `played` is its game, if known. */
export function show(place = placeHere(), played?: Game): void {
  const aborter = nextLoad();
  const viewer = viewerIn(roomOf(view.value));
  const extent = { rows: Math.max(place.rows ?? 0, rowsShown()), oldestInView: place.oldestInView };
  const next = load({ view: view.value, viewer, ...extent }, aborter, snapshot.value, played);
  const [parts, before] = [partsOf(next), partsOf(snapshot.value)];
  const news = parts.filter(({ question }, at) => question !== before[at]?.question);
  latest.value = next;
  held = { ...place, ...extent };

  /** Runs whenever an answer comes. Only new questions are waited for: the others have one already. */
  function draw(isOverdue?: unknown): void {
    if (aborter.aborted) return;
    const meant = correctionOf(next);
    if (meant) amend(meant, held);
    const mayWait = isStale.value && !isOverdue && news.some(({ outcome }) => outcome.isLoading);
    if (meant || mayWait) return;
    snapshot.value = next;
    requestAnimationFrame(() => {
      if (aborter.aborted || !held) return;
      moveTo(held);
      if (next.games.answer && !isLoading()) letGo();
    });
  }
  for (const { settled } of parts) settled.then(draw);
  setTimeout(draw, GRACE_MS, true);
  draw();
}

export const isLoading = (): boolean =>
  partsOf(latest.value).some(({ outcome }) => outcome.isLoading);

/** Shows a view in the current history entry. */
export function amend(next: View, place: Place = {}, played?: Game): void {
  history.replaceState(history.state, '', addressOf(next));
  view.value = readLink(location.href).view;
  show(place, played);
}

/** Shows a view, with the part `focus` in sight. Back undoes that, unless it changes nothing. */
export function go(next: View, focus?: string, played?: Game): void {
  notices.value = {};
  if (meaningOf(next) !== meaningOf(view.value) || (focus && !isInView(focus))) {
    notePlace();
    history.pushState(null, '');
  }
  amend(next, { focus }, played);
}

/** Adds a page to the list, and gives the first new game. A load that is under way just goes on. */
export async function showMore(): Promise<Game | undefined> {
  const shown = latest.value as Snapshot;
  const { answer, isLoading } = shown.games.outcome;
  if (!answer) return undefined;
  shown.rows = answer.games.length + PAGE_ROWS;
  if (!isLoading && answer.nextCursor) shown.games.fill(listGames(shown, answer));
  await shown.games.settled;
  return shown.games.answer?.games[answer.games.length];
}
