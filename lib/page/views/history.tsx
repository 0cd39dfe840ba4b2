import type { VNode } from 'preact';
import type { Outcome } from '../../game/rules.js';
import type { Game, GamePage } from '../../model/types.js';
import { count } from '../../text/phrases.js';
import { isWorthRetrying } from '../explain.js';
import { board } from '../state/board.js';
import { download, downloadCsv } from '../state/download.js';
import { hasScope } from '../state/faults.js';
import { games, showMore } from '../state/games.js';
import { lock } from '../state/keys.js';
import { view } from '../state/navigation.js';
import { candidates, chosenPlayer, lookup } from '../state/players.js';
import { viewOfGame } from './game.js';
import { placeInWords } from './leaderboard.js';
import { Link } from './link.js';
import { Name, NameLink } from './name.js';
import { Failure, Panel } from './panel.js';
import { Time } from './time.js';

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
      <NameLink id={`player-${game.id}`} who={game} />
    </li>
  );
}

function NoGames(): VNode {
  const { player, since, until } = view.value;
  const { isLoading, error } = lookup.state.value;
  if (isLoading) return <p class="note">Loading…</p>;
  if (candidates.value.length > 0) {
    return (
      <>
        <p>Which player do you mean?</p>
        <ol class="candidates">
          {candidates.value.map((who, at) => (
            <li key={who.player}>
              <NameLink id={`candidate-${at}`} who={who} /> <Time at={who.lastPlayedAt} />
            </li>
          ))}
        </ol>
      </>
    );
  }
  const isNarrowed = player || since || until;
  return (
    <>
      <p class="note">
        {isNarrowed ? 'No games match these filters.' : 'No games in this room yet.'}
      </p>
      {Boolean(error) && isWorthRetrying(error) && (
        <Failure lead="The name was not looked up." error={error} retry={lookup.retry} />
      )}
    </>
  );
}

/** Takes the focus on to the rows that a load adds, unless the reader has taken it elsewhere. */
async function loadAndFocus(load: () => Promise<void>): Promise<void> {
  const rows = games.state.value.answer?.games.length ?? 0;
  await load();
  const firstNew = games.state.value.answer?.games[rows];
  requestAnimationFrame(() => {
    const hasStayed = ['more', 'history'].includes(document.activeElement?.id ?? '');
    if (hasStayed) document.getElementById(firstNew ? `open-${firstNew.id}` : 'more')?.focus();
  });
}

function GameList({ list }: { list: GamePage }): VNode {
  const { isLoading } = games.state.value;
  return (
    <>
      <ol class="games">
        {list.games.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </ol>
      <div class="more">
        {!list.nextCursor && <p class="note">That is all: {count(list.games.length, 'game')}.</p>}
        {list.nextCursor && (
          <button
            id="more"
            type="button"
            aria-disabled={isLoading}
            onClick={() => loadAndFocus(showMore)}
          >
            Show more
          </button>
        )}
      </div>
    </>
  );
}

/** On a phone the board is far below, so the player's place is told here too. */
function Whose(): VNode | null {
  const who = chosenPlayer.value;
  if (!who || !hasScope.value || lock.value) return null;
  const ranked = board.state.value.answer;
  return (
    <p id="whose">
      <strong>
        <Name who={who} />
      </strong>{' '}
      {ranked?.standing && (
        <Link id="place" to={view.value} reveals="leaderboard-card">
          {placeInWords(ranked)}
        </Link>
      )}{' '}
      <Link id="everyone" to={{ ...view.value, player: undefined }} reveals="history-card">
        Show everyone
      </Link>
    </p>
  );
}

export function History(): VNode {
  const { isBusy, message } = download.value;
  return (
    <section id="history-card" class="card" aria-labelledby="history-heading" tabindex={-1}>
      <div class="heading">
        <h2 id="history-heading">History</h2>
        {!lock.value && (
          <button type="button" id="download" aria-disabled={isBusy} onClick={downloadCsv}>
            Download CSV
          </button>
        )}
      </div>
      <Whose />
      <p id="download-status" class="note" role="status">
        {message}
      </p>
      <Panel
        id="history"
        of={{ state: games.state, retry: () => loadAndFocus(games.retry) }}
        draw={(list) => (list.games.length > 0 ? <GameList list={list} /> : <NoGames />)}
      />
    </section>
  );
}
