import type { VNode } from 'preact';
import { isPlatformRoom, ROOM_NAME, shownName } from '../../lib/model/names.js';
import type { Game } from '../../lib/model/types.js';
import { explain, isWorthRetrying } from '../explain.js';
import { attemptIn, type Seat } from '../state/attempts.js';
import { boxErrors, complain, typedRoom } from '../state/boxes.js';
import { isShut, mayPlayIn } from '../state/keys.js';
import { room } from '../state/navigation.js';
import { ownGame } from '../state/own-games.js';
import {
  interrupted,
  isPlaying,
  ownName,
  playIn,
  pressPlay,
  setAside,
  setback,
} from '../state/play.js';
import { Field, onSubmit } from './field.js';
import { viewOfGame } from './game.js';
import { Link } from './link.js';

function playNote(): string {
  if (isPlatformRoom(room.value)) return 'This room is played in its chat.';
  if (isShut.value) return 'Enter a key to play.';
  if (!mayPlayIn(room.value)) return 'This link or key can read, but not play.';
  if (isPlaying.value) return 'Throwing…';
  return ROOM_NAME.test(typedRoom.value) ? `In the room “${typedRoom.value}”.` : '';
}

export function PlayForm(): VNode {
  return (
    <form id="play" class="fields" onSubmit={onSubmit(() => isPlaying.value || pressPlay())}>
      {mayPlayIn(room.value) && (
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
        {playNote()}
      </p>
    </form>
  );
}

function Setback({ seat, error, what }: { seat: Seat; error?: unknown; what: string }): VNode {
  const wasSent = Boolean(attemptIn(seat));
  const mayRetry = isWorthRetrying(error);
  return (
    <div class="panel-error">
      <p role="alert">
        {error ? explain(error) : what}{' '}
        {wasSent ? (
          <>
            The game of <bdi>{shownName({ player: seat.player ?? null, displayName: null })}</bdi>{' '}
            in the room “{seat.room}” may be stored. Trying again is safe: it finishes that game,
            and plays no other.
          </>
        ) : (
          Boolean(error) && mayRetry && 'No game was played.'
        )}
      </p>
      {(wasSent || mayRetry) && mayPlayIn(seat.room) && (
        <button type="button" onClick={() => (wasSent ? playIn(seat) : pressPlay())}>
          Try again
        </button>
      )}
    </div>
  );
}

function SetAside({ game }: { game: Game }): VNode {
  const link = (
    <Link id="set-aside" to={viewOfGame(game)} reveals="game">
      Show it
    </Link>
  );
  if (!ownGame(game.id)?.evidence) return <p role="status">Your game has been played. {link}</p>;
  return (
    <div class="panel-error">
      <p role="alert">✗ Verification failed for the game that you played. {link}</p>
    </div>
  );
}

/** Notices about plays that failed, are overdue, were interrupted, or ended in another view. */
export function PlayStatus(): VNode {
  const latest = setback.value;
  return (
    <div id="play-status">
      {latest && <Setback {...latest} what="There is no answer yet." />}
      {setAside.value && <SetAside game={setAside.value} />}
      {interrupted.value.map(({ seat, idempotencyKey }) => (
        <Setback key={idempotencyKey} seat={seat} what="A game was interrupted." />
      ))}
    </div>
  );
}
