import { VERDICTS } from '../../lib/game/score-line.js';
import { isPlatformRoom, shownName } from '../../lib/model/names.js';
import { howItEnded } from '../../lib/text/english.js';
import { roomOf } from '../state/address.js';
import type { Snapshot } from '../state/load.js';
import type { CheckedGame } from '../state/own-games.js';
import { setbacks } from '../state/setbacks.js';
import { view } from '../state/show.js';
import { CopyLink } from './copy-link.js';
import { Die, Slots, Throws } from './dice.js';
import { Link } from './link.js';
import { NameLink } from './name.js';
import { Panel } from './panel.js';
import { isAboutTable } from './play.js';
import { Proof } from './proof.js';
import { Time } from './time.js';

function Verdict({ game, own, verification }: CheckedGame): VNode {
  if (verification?.valid === false) return <h2 class="verdict">✗ Verification failed</h2>;
  const theirs = (
    <>
      <bdi>{shownName(game)}</bdi> {game.outcome === 'win' ? 'won' : 'lost'}
    </>
  );
  return (
    <h2 class={`verdict ${game.outcome}`}>
      {own || game.outcome === 'undecided' ? VERDICTS[game.outcome] : theirs}
    </h2>
  );
}

function PlayedGame({ checked }: { checked: CheckedGame }): VNode {
  const { game } = checked;
  return (
    <>
      {/* This game must not be taken for the result of a play that has none. */}
      {setbacks.value.some(isAboutTable) && <p class="note other-game">Previous game:</p>}
      <Verdict {...checked} />
      <p>
        <NameLink id="game-player" who={game} /> {howItEnded(game)}, in the room “{game.room}”.{' '}
        <Link id="game-time" to={{ room: game.room, game: game.id }}>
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
  const [title, hint] = isPlatformRoom(roomOf(view.value))
    ? ['Pick a game', 'A game from the history is shown here.']
    : ['Ready to throw', 'Each game is played to its end, and shown here.'];
  return (
    <div id="game">
      <h2 class="verdict">{title}</h2>
      <p>{hint}</p>
      <div class="pair" aria-hidden="true">
        <Die face={3} />
        <Die face={4} />
      </div>
    </div>
  );
}

export function GameOnTable({ game }: Snapshot): VNode {
  if (!view.value.game) return <EmptyTable />;
  const draw = (one: CheckedGame): VNode => <PlayedGame key={one.game.id} checked={one} />;
  return <Panel id="game" of={game} draw={draw} />;
}
