import { isPlatformRoom, ROOM_NAME, shownName } from '../../lib/model/names.js';
import type { Game } from '../../lib/model/types.js';
import { explain, isWorthRetrying } from '../answers.js';
import { roomOf } from '../state/address.js';
import { attemptIn, dismiss, type Seat } from '../state/attempts.js';
import { boxErrors, complain, typedRoom } from '../state/filters.js';
import { mayPlayIn } from '../state/keys.js';
import { notices, tell } from '../state/notices.js';
import { ownGame } from '../state/own-games.js';
import { interrupted, isNextSeat, isPlaying, ownName, playIn, pressPlay } from '../state/play.js';
import { view } from '../state/show.js';
import { Button, Field } from './controls.js';
import { Link } from './link.js';

function playNote(room: string): string {
  if (isPlatformRoom(room)) return 'This room is played in its chat.';
  if (!mayPlayIn(room)) return 'This link or key can read, but not play.';
  if (isPlaying.value) return 'Throwing…';
  return ROOM_NAME.test(typedRoom.value) ? `In the room “${typedRoom.value}”.` : '';
}

export function PlayForm(): VNode {
  const room = roomOf(view.value);
  return (
    <form id="play" class="fields" onSubmit={() => isPlaying.value || pressPlay()}>
      {mayPlayIn(room) && (
        <>
          <Field
            id="name"
            label="Your name"
            dir="auto"
            autocomplete="nickname"
            placeholder="Anonymous"
            value={ownName.value}
            error={boxErrors.value.name}
            onInput={(event) => {
              ownName.value = event.currentTarget.value;
              complain({});
            }}
          />
          {/* Not `disabled`, which would take the keyboard's focus away. */}
          <button type="submit" id="play-button" aria-disabled={isPlaying.value}>
            Play
          </button>
        </>
      )}
      <p id="play-note" class="note">
        {playNote(room)}
      </p>
    </form>
  );
}

function Setback({ seat, error, what }: { seat: Seat; error?: unknown; what: string }): VNode {
  const wasSent = Boolean(attemptIn(seat));
  const mayRetry = (wasSent || isWorthRetrying(error)) && mayPlayIn(seat.room);
  const isLatest = seat === notices.value.setback?.seat;
  const who = <bdi>{shownName({ player: seat.player ?? null, displayName: null })}</bdi>;
  const retry = (): unknown => (wasSent ? playIn(seat) : pressPlay());
  function hide(): void {
    dismiss(seat);
    if (isLatest) tell({ setback: undefined });
  }
  return (
    // Another seat's game is no reason to doubt the one on the table.
    <div class={`panel-error${isLatest || isNextSeat(seat) ? '' : ' aside'}`}>
      <p role="alert">
        {error ? explain(error) : what} {!wasSent && !!error && mayRetry && 'No game was played.'}
        {wasSent && (
          <>
            The game of {who} in the room “{seat.room}” may be stored. Trying again is safe: it
            finishes that game, and plays no other.
          </>
        )}
      </p>
      {mayRetry && <Button onClick={retry}>Try again</Button>}
      {wasSent && !isPlaying.value && <Button onClick={hide}>Dismiss</Button>}
    </div>
  );
}

function SetAside({ game }: { game: Game }): VNode {
  const hasFailed = ownGame(game.id)?.evidence;
  return (
    <p class={hasFailed && 'panel-error'} role={hasFailed ? 'alert' : 'status'}>
      {hasFailed ? '✗ Verification failed for your game. ' : 'Your game has been played. '}
      <Link id="set-aside" to={{ room: game.room, game: game.id }} reveals="game">
        Show it
      </Link>
    </p>
  );
}

/** Notices about plays that failed, are overdue, were interrupted, or ended in another view. */
export function PlayStatus(): VNode {
  const { setback, setAside } = notices.value;
  return (
    <div id="play-status">
      {setback && <Setback {...setback} what="There is no answer yet." />}
      {setAside && <SetAside game={setAside} />}
      {interrupted.value.map((seat) => (
        <Setback key={JSON.stringify(seat)} seat={seat} what="An earlier game was interrupted." />
      ))}
    </div>
  );
}
