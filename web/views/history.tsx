import type { VNode } from 'preact';
import type { Outcome } from '../../lib/game/rules.js';
import type { Game, GamePage } from '../../lib/model/types.js';
import { count } from '../../lib/text/phrases.js';
import { downloadCsv, downloadProgress, downloadResult } from '../state/download.js';
import { games, showMore } from '../state/games.js';
import { isMember, isShut, ownPlayer } from '../state/keys.js';
import { view } from '../state/navigation.js';
import { hasNoGames, isSamePlayer, latestGame } from '../state/players.js';
import { Dates } from './dates.js';
import { FoldedFilters } from './filters.js';
import { viewOfGame } from './game.js';
import { Link } from './link.js';
import { NameLink } from './name.js';
import { Panel } from './panel.js';
import { Time } from './time.js';
import { Whose } from './whose.js';

const BADGES: Record<Outcome, string> = { win: 'Win', lose: 'Loss', undecided: 'Undecided' };

function Row({ game }: { game: Game }): VNode {
  return (
    <li>
      <Link
        id={`open-${game.id}`}
        class="open"
        to={viewOfGame(game)}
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

function whyNoGames(): string {
  const { player, since, until } = view.value;
  if (latestGame.state.value.isLoading && !hasNoGames.value) return 'Loading…';
  const who = isSamePlayer(player, ownPlayer.value) ? 'you' : 'this player';
  if (hasNoGames.value) return `No games are stored for ${who} in this room.`;
  return player || since || until ? 'No games match these filters.' : 'No games in this room yet.';
}

/** Loads more games and focuses the first new row, unless the user has moved the focus. */
async function showMoreRows(): Promise<void> {
  const rows = games.state.value.lastKnown?.games.length ?? 0;
  await showMore();
  const firstNew = games.state.value.answer?.games[rows];
  requestAnimationFrame(() => {
    const hasStayed = ['more', 'history'].includes(document.activeElement?.id ?? '');
    if (hasStayed) document.getElementById(firstNew ? `open-${firstNew.id}` : 'more')?.focus();
  });
}

function GameList({ list }: { list: GamePage }): VNode {
  if (list.games.length === 0) return <p class="note">{whyNoGames()}</p>;
  return (
    <>
      <ol class="games">
        {list.games.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </ol>
      <div class="more">
        {list.nextCursor ? (
          <button
            id="more"
            type="button"
            aria-disabled={games.state.value.isLoading && list === games.state.value.answer}
            onClick={showMoreRows}
          >
            Show more
          </button>
        ) : (
          <p class="note">That is all: {count(list.games.length, 'game')}.</p>
        )}
      </div>
    </>
  );
}

export function History(): VNode {
  const progress = downloadProgress.value;
  const state = games.state.value;
  return (
    <section id="history-card" class="card" aria-labelledby="history-heading" tabindex={-1}>
      <Whose />
      {!isShut.value && <Dates />}
      <div class="heading">
        <h2 id="history-heading">History</h2>
        {!isShut.value && (
          <button type="button" id="download" aria-disabled={!!progress} onClick={downloadCsv}>
            Download CSV
          </button>
        )}
      </div>
      {isMember.value && <FoldedFilters />}
      <p id="download-status" class="note" role="status">
        {progress || downloadResult.value}
      </p>
      <Panel
        id="history"
        of={state}
        draw={(list) => <GameList list={list} />}
        retry={state.answer?.nextCursor ? showMoreRows : undefined}
      />
    </section>
  );
}
