import { isSameSeat } from '../../lib/client/verified-play.js';
import { isPlatformRoom, ROOM_NAME, shownName } from '../../lib/model/names.js';
import type { Game } from '../../lib/model/types.js';
import { roomOf } from '../state/address.js';
import { boxErrors, complain, typedRoom } from '../state/filters.js';
import { mayPlayIn } from '../state/keys.js';
import { ownGame } from '../state/own-games.js';
import { nextSeat, ownName, playIn, pressPlay, setAside } from '../state/play.js';
import { dismiss, playing, type Setback, setbacks, wasSent } from '../state/setbacks.js';
import { view } from '../state/show.js';
import { Button, Field } from './controls.js';
import { Link } from './link.js';

function playNote(room: string): string {
  if (isPlatformRoom(room)) return 'This room is played in its chat.';
  if (!mayPlayIn(room)) return 'This link or key can read, but not play.';
  if (playing.value) return 'Throwing…';
  return ROOM_NAME.test(typedRoom.value) ? `In the room “${typedRoom.value}”.` : '';
}

export function PlayForm(): VNode {
  const room = roomOf(view.value);
  return (
    <form id="play" class="fields" onSubmit={() => playing.value || pressPlay()}>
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
          <button type="submit" id="play-button" aria-disabled={!!playing.value}>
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

/** Another seat's earlier game is no reason to doubt the one on the table. */
export const isAboutTable = ({ seat, isEarlier }: Setback): boolean =>
  !isEarlier || isSameSeat(seat, nextSeat());

function SetbackNotice(setback: Setback): VNode {
  const { seat, why, isFinal } = setback;
  const isSent = wasSent(seat);
  const mayRetry = (isSent || !isFinal) && mayPlayIn(seat.room);
  const who = <bdi>{shownName({ player: seat.player ?? null, displayName: null })}</bdi>;
  return (
    <div class={`panel-error${isAboutTable(setback) ? '' : ' aside'}`}>
      <p role="alert">
        {why} {!isSent && !isFinal && !playing.value && 'No game was played.'}
        {isSent && (
          <>
            The game of {who} in the room “{seat.room}” may be stored. Trying again is safe: it
            finishes that game, and plays no other.
          </>
        )}
      </p>
      {mayRetry && <Button onClick={() => (isSent ? playIn(seat) : pressPlay())}>Try again</Button>}
      {!playing.value && <Button onClick={() => dismiss(seat)}>Dismiss</Button>}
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

export function PlayStatus(): VNode {
  return (
    <div id="play-status">
      {setAside.value && <SetAside game={setAside.value} />}
      {setbacks.value.map((setback) => (
        <SetbackNotice key={JSON.stringify(setback.seat)} {...setback} />
      ))}
    </div>
  );
}
