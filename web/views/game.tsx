import type { VNode } from 'preact';
import { VERDICTS } from '../../lib/game/score-line.js';
import { isPlatformRoom, shownName } from '../../lib/model/names.js';
import type { Game } from '../../lib/model/types.js';
import { howItEnded } from '../../lib/text/phrases.js';
import type { View } from '../state/address.js';
import { room, view } from '../state/navigation.js';
import { interrupted, setback } from '../state/play.js';
import { type CheckedGame, shownGame } from '../state/shown-game.js';
import { CopyLink } from './copy-link.js';
import { Die, Slots, Throws } from './dice.js';
import { Link } from './link.js';
import { NameLink } from './name.js';
import { Panel } from './panel.js';
import { Proof } from './proof.js';
import { Time } from './time.js';

/** The view with this game on the table. Filters are kept only within their room. */
export function viewOfGame(game: Game): View {
  return { ...(game.room === room.value ? view.value : { room: game.room }), game: game.id };
}

function PlayedGame({ checked }: { checked: CheckedGame }): VNode {
  const { game, own } = checked;
  const theirs = (
    <>
      <bdi>{shownName(game)}</bdi> {game.outcome === 'win' ? 'won' : 'lost'}
    </>
  );
  return (
    <>
      {/* This game must not be taken for the one that failed. */}
      {(setback.value || interrupted.value.length > 0) && (
        <p class="note other-game">Previous game:</p>
      )}
      <h2 class={`verdict ${game.outcome}`}>
        {own || game.outcome === 'undecided' ? VERDICTS[game.outcome] : theirs}
      </h2>
      <p>
        <NameLink id="game-player" who={game} /> {howItEnded(game)}, in the room “{game.room}”.{' '}
        <Link id="game-time" to={viewOfGame(game)}>
          <Time at={game.playedAt} />
        </Link>
      </p>
      <Throws game={game} />
      <Slots game={game} />
      <Proof checked={checked} />
      <CopyLink game={game} />
    </>
  );
}

function EmptyTable(): VNode {
  const mayPlay = !isPlatformRoom(room.value);
  return (
    <div id="game">
      <h2 class="verdict">{mayPlay ? 'Ready to throw' : 'Pick a game'}</h2>
      <p>
        {mayPlay
          ? 'Each game is played to its end, and shown here.'
          : 'A game from the history is shown here.'}
      </p>
      <div class="pair" aria-hidden="true">
        <Die face={3} />
        <Die face={4} />
      </div>
    </div>
  );
}

export function GameOnTable(): VNode {
  const draw = (one: CheckedGame): VNode => <PlayedGame key={one.game.id} checked={one} />;
  return (
    <div aria-live="polite">
      {view.value.game ? (
        <Panel id="game" of={shownGame.state.value} draw={draw} />
      ) : (
        <EmptyTable />
      )}
    </div>
  );
}
