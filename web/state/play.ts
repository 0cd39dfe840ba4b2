// The Play button: what it is doing, and what becomes of its game.
import { createTransport } from '../../lib/client/transport.js';
import { isPlatformRoom, isSamePlayer } from '../../lib/model/names.js';
import type { Game } from '../../lib/model/types.js';
import { isRefusal, notAccepted } from '../answers.js';
import { computed, effect, signal } from '../libraries.js';
import { stored } from '../stored.js';
import { inRoom, roomOf } from './address.js';
import { crossOff, isSameSeat, playOnce, type Seat, unfinished } from './attempts.js';
import { complain, errorsOf, typedRoom } from './filters.js';
import { clientWith, mayPlayIn, SERVICE, viewerIn } from './keys.js';
import { notices, tell } from './notices.js';
import { matchesProof } from './own-games.js';
import { amend, go, isStale, show, snapshot, view } from './show.js';

const OVERDUE_MS = 3000;
const TIMEOUT_MS = 10_000;

/** DynamoDB's indexes lag behind a write, so a list that lacks the new game reloads after this. */
const INDEX_LAG_MS = 1500;

export const ownName = stored('own-name', '');
export const isPlaying = signal(false);

const lastGame = stored<Game | null>('last-game', null);

/** Where, and as whom, the Play button would play. */
const nextSeat = (): Seat => ({ room: typedRoom.value, player: ownName.value.trim() || undefined });

/** The seats of the unfinished games that no other notice tells of. */
export const interrupted = computed(() => {
  const { setback } = notices.value;
  return (isPlaying.value ? [] : unfinished.value)
    .flatMap(({ seat, isDismissed }) => (isDismissed ? [] : seat))
    .filter((seat) => mayPlayIn(seat.room) && !(setback && isSameSeat(seat, setback.seat)));
});

export const isNextSeat = (seat: Seat): boolean => isSameSeat(seat, nextSeat());

let request = new AbortController();

const isUnlisted = ({ id }: Game): boolean =>
  snapshot.value?.games.answer?.games.every((game) => game.id !== id) ?? false;

/** Sends the seat's game, in place of any request that is still waiting. */
export async function playIn(seat: Seat): Promise<void> {
  request.abort();
  request = new AbortController();
  const aborter = request.signal;
  const { key } = viewerIn(seat.room);

  // The URL changes to the room first, so that a reload finds an interrupted game there. The game's
  // id is later added to that same history entry.
  const isMoving = seat.room !== roomOf(view.value);
  if (isMoving) go(inRoom(view.value, seat.room));
  const before = view.value;

  isPlaying.value = true;
  tell({ setback: undefined, setAside: undefined });
  const overdue = setTimeout(() => aborter.aborted || tell({ setback: { seat } }), OVERDUE_MS);
  try {
    const options = { apiKey: key, signal: aborter, timeoutMs: TIMEOUT_MS, retries: 1 };
    const game = await playOnce(createTransport({ url: SERVICE, ...options }), seat, aborter);
    const hasLeft = seat.room !== roomOf(view.value) || before.game !== view.value.game;
    tell({ setback: undefined, setAside: hasLeft ? game : undefined });
    if (hasLeft) show();
    else (isMoving && before === view.value ? amend : go)({ ...view.value, game: game.id }, game);
    lastGame.value = game;
    setTimeout(() => view.value.game === game.id && isUnlisted(game) && show(game), INDEX_LAG_MS);
  } catch (error) {
    if (aborter.aborted) return;
    tell({ setback: { seat, error } });
    if (isRefusal(error)) show().then(() => tell({ keyPrompt: key && notAccepted(key, error) }));
  } finally {
    clearTimeout(overdue);
    if (!aborter.aborted) isPlaying.value = false;
  }
}

/** Checks the Room and "Your name" boxes, and plays with their values. */
export function pressPlay(): void {
  const seat = nextSeat();
  const boxErrors = errorsOf({ room: seat.room, name: seat.player });
  if (isPlatformRoom(seat.room)) boxErrors.room ??= 'That room is played in its chat.';
  if (!mayPlayIn(seat.room))
    boxErrors.room ??= 'Your link or key can read that room, but not play in it.';
  if (!complain(boxErrors)) playIn(seat);
}

// A game that is on the table is no longer set aside, nor unfinished.
effect(() => {
  const game = snapshot.value?.game.answer?.game;
  if (!game || isPlaying.value) return;
  if (game.id === notices.peek().setAside?.id) tell({ setAside: undefined });
  const found = unfinished.value.find(({ exchange }) => exchange && matchesProof(game, exchange));
  if (!found) return;
  crossOff(found.seat);
  tell({ setback: undefined });
});

// When the game last played here has been deleted, its player was forgotten, so their name goes too.
effect(() => {
  const last = lastGame.value;
  if (!last?.player || isStale.value || !isUnlisted(last)) return;
  clientWith(viewerIn(last.room).key)
    .getGame(last.id)
    .catch(({ code }) => {
      if (code !== 'not_found' || lastGame.value?.id !== last.id) return;
      if (isSamePlayer(ownName.value, last.player)) ownName.value = '';
      lastGame.value = null;
    });
});
