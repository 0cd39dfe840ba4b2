// The Play button: what it is doing, and what becomes of its game.
import { committedPlayer } from '../../lib/client/verified-play.js';
import { INDEX_LAG_MS } from '../../lib/model/limits.js';
import { isPlatformRoom, isSamePlayer } from '../../lib/model/names.js';
import type { Game } from '../../lib/model/types.js';
import { explain, isRefusal, isWorthRetrying } from '../answers.js';
import { latestOnly } from '../latest-only.js';
import { effect, signal } from '../libraries.js';
import { stored } from '../stored.js';
import { inRoom, roomOf } from './address.js';
import { complain, errorsOf, typedRoom } from './filters.js';
import { mayPlayIn, viewerIn } from './keys.js';
import { keepAnswer, keepOwn } from './own-games.js';
import { clientWith, senderWith } from './service.js';
import { dismiss, failure, playing, type Seat, unfinished } from './setbacks.js';
import { amend, go, latest, show, snapshot, view } from './show.js';

const OVERDUE_MS = 3000;
const TIMEOUT_MS = 10_000;

export const ownName = stored('own-name', '');

/** A game that arrived after the user opened another room or game. */
export const setAside = signal<Game | undefined>(undefined);

const lastGame = stored<Game | null>('last-game', null);

/** Where, and as whom, the Play button would play. */
export const nextSeat = (): Seat => ({
  room: typedRoom.value,
  player: ownName.value.trim() || undefined,
});

function isUnlisted({ id }: Game): boolean {
  const { answer, isLoading } = latest.value?.games.outcome ?? {};
  return !!answer && !isLoading && answer.games.every((game) => game.id !== id);
}

const nextPlay = latestOnly();

async function playOnce(seat: Seat, aborter: AbortSignal): Promise<Game> {
  const options = { signal: aborter, timeoutMs: TIMEOUT_MS, retries: 1 };
  const send = senderWith(viewerIn(seat.room).key, options);
  const played = await committedPlayer((path, call) => {
    // With these, a game can be verified even if its play never gets an answer.
    for (const { hash, clientSeed } of unfinished.value) keepOwn({ hash, clientSeed });
    return send(path, call);
  }, unfinished)(seat);
  await keepAnswer(played);
  return played.game;
}

/** Sends the seat's game, in place of any request that is still waiting. */
export async function playIn(seat: Seat): Promise<void> {
  const aborter = nextPlay();
  // The URL changes to the room first, so that a reload finds an interrupted game there. The game's
  // id is later added to that same history entry.
  const isMoving = seat.room !== roomOf(view.value);
  if (isMoving) go(inRoom(view.value, seat.room));
  const before = view.value;

  playing.value = { seat };
  failure.value = null;
  setAside.value = undefined;
  const overdue = setTimeout(() => {
    if (!aborter.aborted) playing.value = { seat, why: 'There is no answer yet.' };
  }, OVERDUE_MS);
  try {
    const game = await playOnce(seat, aborter);
    const next = { ...view.value, game: game.id };
    if (seat.room !== roomOf(view.value) || before.game !== view.value.game) {
      setAside.value = game;
      show();
    } else if (isMoving && before === view.value) amend(next, {}, game);
    else go(next, undefined, game);
    lastGame.value = game;
    // DynamoDB's indexes lag behind a write.
    setTimeout(() => view.value.game === game.id && isUnlisted(game) && show(), 1.5 * INDEX_LAG_MS);
  } catch (error) {
    if (!aborter.aborted)
      failure.value = {
        seat,
        why: explain(error),
        isFinal: !isWorthRetrying(error) && !isRefusal(error),
      };
  }
  clearTimeout(overdue);
  if (!aborter.aborted) playing.value = undefined;
}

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
  if (!game || playing.value) return;
  if (game.id === setAside.value?.id) setAside.value = undefined;
  const found = unfinished.value.find(({ hash }) => hash === game.proof?.hash);
  if (!found) return;
  dismiss(found.seat as Seat);
  unfinished.value = unfinished.value.filter(({ hash }) => hash !== found.hash);
});

// When the game last played here has been deleted, its player was forgotten, so their name goes too.
effect(() => {
  const last = lastGame.value;
  if (!last?.player || !isUnlisted(last)) return;
  clientWith(viewerIn(last.room).key)
    .getGame(last.id)
    .catch(({ code }) => {
      if (code !== 'not_found' || lastGame.value?.id !== last.id) return;
      if (isSamePlayer(ownName.value, last.player)) ownName.value = '';
      lastGame.value = null;
    });
});
