import type { VNode } from 'preact';
import { isPlatformRoom, ROOM_NAME, shownName } from '../../model/names.js';
import type { Game } from '../../model/types.js';
import { explain, isWorthRetrying } from '../explain.js';
import { attemptIn, isSameSeat, type Seat, unfinished } from '../state/attempts.js';
import { typedRoom } from '../state/boxes.js';
import { lock, mayPlayIn } from '../state/keys.js';
import { room } from '../state/navigation.js';
import { ownGame } from '../state/own-games.js';
import { isPlaying, ownName, ownNameFault, play, playIn, pressPlay } from '../state/play.js';
import { Field, onSubmit } from './field.js';
import { viewOfGame } from './game.js';
import { Link } from './link.js';

function playNote(): string {
  if (isPlatformRoom(room.value)) return 'This room is played in its chat.';
  if (lock.value) return 'Enter the API key to play.';
  if (!mayPlayIn(room.value)) return 'This link or key can read, but not play.';
  if (isPlaying()) return 'Throwing…';
  return ROOM_NAME.test(typedRoom.value) ? `In the room “${typedRoom.value}”.` : '';
}

export function PlayForm(): VNode {
  return (
    <form id="play" class="fields" onSubmit={onSubmit(pressPlay)}>
      {mayPlayIn(room.value) && (
        <>
          <Field
            id="name"
            label="Your name"
            autocomplete="nickname"
            placeholder="Anonymous"
            value={ownName.value}
            fault={ownNameFault.value}
            onInput={(event) => {
              ownName.value = event.currentTarget.value;
              ownNameFault.value = undefined;
            }}
          />
          {/* Not `disabled`, which would take the keyboard's focus away. */}
          <button type="submit" id="play-button" aria-disabled={isPlaying()}>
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

interface SetbackProps {
  seat: Seat;
  what: string;
  mayRetry?: boolean;
}

function Setback({ seat, what, mayRetry = true }: SetbackProps): VNode {
  const wasSent = Boolean(attemptIn(seat));
  return (
    <div class="failure">
      <p role="alert">
        {what}{' '}
        {wasSent ? (
          <>
            The game of <bdi>{shownName({ player: seat.player ?? null, displayName: null })}</bdi>{' '}
            in the room “{seat.room}” may be stored. Trying again is safe: it finishes that game,
            and plays no other.
          </>
        ) : (
          mayRetry && 'No game was played.'
        )}
      </p>
      {(wasSent || mayRetry) && mayPlayIn(seat.room) && (
        <button type="button" onClick={() => playIn(seat)}>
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
    <div class="failure">
      <p role="alert">✗ Verification failed for the game that you played. {link}</p>
    </div>
  );
}

/** What became of the games that did not come straight to the table. */
export function PlayStatus(): VNode {
  const now = play.value;
  const interrupted = unfinished.value.filter(
    ({ seat }) =>
      !isPlaying() && mayPlayIn(seat.room) && !('seat' in now && isSameSeat(seat, now.seat)),
  );
  return (
    <div id="play-status">
      {now.stage === 'overdue' && <Setback seat={now.seat} what="There is no answer yet." />}
      {now.stage === 'failed' && (
        <Setback seat={now.seat} what={explain(now.error)} mayRetry={isWorthRetrying(now.error)} />
      )}
      {now.stage === 'set aside' && <SetAside game={now.game} />}
      {interrupted.map(({ seat, idempotencyKey }) => (
        <Setback key={idempotencyKey} seat={seat} what="A game was interrupted." />
      ))}
    </div>
  );
}
