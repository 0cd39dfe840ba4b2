import { isSamePlayer } from '../../lib/model/names.js';
import type { Game, GamePage } from '../../lib/model/types.js';
import { count } from '../../lib/text/phrases.js';
import { downloadCsv, downloadProgress } from '../state/download.js';
import { isMember } from '../state/keys.js';
import type { Snapshot } from '../state/load.js';
import { notices } from '../state/notices.js';
import { showMore, view } from '../state/show.js';
import { Button } from './controls.js';
import { Dates } from './dates.js';
import { FoldedFilters } from './filters.js';
import { Link } from './link.js';
import { NameLink } from './name.js';
import { Panel } from './panel.js';
import { Time } from './time.js';
import { Whose } from './whose.js';

const BADGES = { win: 'Win', lose: 'Loss', undecided: 'Undecided' };

function Row({ game }: { game: Game }): VNode {
  return (
    <li>
      <Link
        id={`open-${game.id}`}
        class="open"
        to={{ room: game.room, game: game.id }}
        reveals="game"
        aria-current={game.id === view.value.game}
      >
        <span class={`badge ${game.outcome}`}>{BADGES[game.outcome]}</span>
        <span class="totals">{game.score.filter(Boolean).join(' ')}</span>
        <Time at={game.playedAt} />
      </Link>
      {/* Tab skips this, so that a row is one stop. The opened game has the same link. */}
      <NameLink id={`player-${game.id}`} who={game} tabindex={-1} />
    </li>
  );
}

function whyNoGames({ view: { player, since, until }, viewer, player: chosen }: Snapshot): string {
  const who = isSamePlayer(player, viewer.player) ? 'you' : 'this player';
  if (chosen.answer === null) return `No games are stored for ${who} in this room.`;
  return player || since || until ? 'No games match these filters.' : 'No games in this room yet.';
}

/** Loads more games and focuses the first new row, unless the user has moved the focus. */
async function showMoreRows(): Promise<void> {
  const firstNew = await showMore();
  requestAnimationFrame(() => {
    const hasStayed = ['more', 'history'].includes(document.activeElement?.id ?? '');
    if (hasStayed) document.getElementById(firstNew ? `open-${firstNew.id}` : 'more')?.focus();
  });
}

function GameList({ list, shown }: { list: GamePage; shown: Snapshot }): VNode {
  if (list.games.length === 0) return <p class="note">{whyNoGames(shown)}</p>;
  return (
    <>
      <ol class="games">
        {list.games.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </ol>
      <div class="more">
        {list.nextCursor ? (
          <Button
            id="more"
            class={shown.games.outcome.isLoading && 'waiting'}
            onClick={showMoreRows}
          >
            Show more
          </Button>
        ) : (
          <p class="note">That is all: {count(list.games.length, 'game')}.</p>
        )}
      </div>
    </>
  );
}

export function History(shown: Snapshot): VNode {
  const progress = downloadProgress.value;
  const draw = (list: GamePage): VNode => <GameList list={list} shown={shown} />;
  return (
    <section id="history-card" class="card" aria-labelledby="history-heading" tabindex={-1}>
      <Whose {...shown} />
      <Dates view={shown.view} />
      <div class="heading">
        <h2 id="history-heading">History</h2>
        <Button id="download" aria-disabled={!!progress} onClick={downloadCsv}>
          Download CSV
        </Button>
      </div>
      {isMember(shown.viewer) && <FoldedFilters {...shown} />}
      <p id="download-status" class="note" role="status">
        {progress || notices.value.download}
      </p>
      <Panel id="history" of={shown.games} draw={draw} />
    </section>
  );
}
