// The Play button: what it is doing, and what becomes of its game.
import { createTransport } from '../../lib/client/transport.js';
import { isPlatformRoom } from '../../lib/model/names.js';
import type { Game } from '../../lib/model/types.js';
import { batch, computed, effect, signal } from '../libraries.js';
import { inRoom } from './address.js';
import { crossOff, isSameSeat, playOnce, type Seat, unfinished } from './attempts.js';
import { errorsOf } from './box-errors.js';
import { complain, typedRoom } from './boxes.js';
import { games } from './games.js';
import { keyFor, mayPlayIn, noteBadKey } from './keys.js';
import { amend, entry, go, room, view } from './navigation.js';
import { matchesProof } from './own-games.js';
import { isSamePlayer } from './players.js';
import { reload, untilRefresh } from './refresh.js';
import { SERVICE } from './settings.js';
import { checked, shownGame } from './shown-game.js';
import { stored } from './stored.js';

const OVERDUE_MS = 3000;
const TIMEOUT_MS = 10_000;

/** DynamoDB's indexes lag behind a write, so a list that lacks the new game reloads after this. */
const INDEX_LAG_MS = 1500;

export const ownName = stored('name', '');
export const isPlaying = signal(false);

/** Set when the latest play has failed or, if it has no `error`, when its answer is overdue. */
export const setback = untilRefresh<{ seat: Seat; error?: unknown } | undefined>(undefined);

/** A game that arrived after the user opened another room or game. It is offered as a link. */
export const setAside = untilRefresh<Game | undefined>(undefined);

/** The unfinished games that no other notice tells of. */
export const interrupted = computed(() =>
  (isPlaying.value ? [] : unfinished.value).filter(
    ({ seat }) => mayPlayIn(seat.room) && !(setback.value && isSameSeat(seat, setback.value.seat)),
  ),
);

let request = new AbortController();

function reloadIfMissing(game: Game): void {
  const { answer } = games.state.value;
  const { player = game.player } = view.value;
  const belongs = game.room === room.value && isSamePlayer(player, game.player);
  if (belongs && answer && !answer.games.some(({ id }) => id === game.id)) reload();
}

/** Sends the seat's game, in place of any request that is still waiting. */
export async function playIn(seat: Seat): Promise<void> {
  request.abort();
  request = new AbortController();
  const aborter = request.signal;
  const key = keyFor(seat.room);

  // The URL changes to the room first, so that a reload finds an interrupted game there. The game's
  // id is later added to that same history entry.
  const isMoving = seat.room !== room.value;
  if (isMoving) go(inRoom(view.value, seat.room));
  const before = { entry: entry.value, game: view.value.game };

  isPlaying.value = true;
  setback.value = setAside.value = undefined;
  const overdue = setTimeout(() => {
    if (!aborter.aborted) setback.value = { seat };
  }, OVERDUE_MS);
  try {
    const options = { apiKey: key, signal: aborter, timeoutMs: TIMEOUT_MS, retries: 1 };
    const game = await playOnce(createTransport({ url: SERVICE, ...options }), seat, aborter);
    setback.value = undefined;
    batch(() => {
      const show = isMoving && before.entry === entry.value ? amend : go;
      if (seat.room !== room.value || before.game !== view.value.game) setAside.value = game;
      else show({ ...view.value, game: game.id });
      reload();
    });
    if (game.id === view.value.game) shownGame.load(() => checked(game.id, () => game));
    setTimeout(() => reloadIfMissing(game), INDEX_LAG_MS);
  } catch (error) {
    if (aborter.aborted) return;
    setback.value = { seat, error };
    noteBadKey(error, { room: seat.room, key });
  } finally {
    clearTimeout(overdue);
    if (!aborter.aborted) isPlaying.value = false;
  }
}

/** Checks the Room and "Your name" boxes, and plays with their values. */
export function pressPlay(): void {
  const seat = { room: typedRoom.value, player: ownName.value.trim() || undefined };
  const boxErrors = errorsOf({ room: seat.room, name: seat.player });
  if (isPlatformRoom(seat.room)) boxErrors.room ??= 'That room is played in its chat.';
  if (!mayPlayIn(seat.room))
    boxErrors.room ??= 'Your link or key can read that room, but not play in it.';
  if (!complain(boxErrors)) playIn(seat);
}

// Navigating clears a play's error. `PlayStatus` still lists any unfinished game.
entry.subscribe(() => {
  if (!isPlaying.value) setback.value = undefined;
});

// Once a game is displayed, any notice that it was set aside or interrupted is cleared.
effect(() => {
  const game = shownGame.state.value.answer?.game;
  if (!game || isPlaying.value) return;
  if (setAside.value?.id === game.id) setAside.value = undefined;
  const found = unfinished.value.find(({ exchange }) => exchange && matchesProof(game, exchange));
  if (!found) return;
  crossOff(found.seat);
  setback.value = undefined;
});
