import { isSamePlayer } from '../../lib/model/names.js';
import type { Leaderboard } from '../../lib/model/types.js';
import { count, figure } from '../../lib/text/phrases.js';
import type { Snapshot } from '../state/load.js';
import { isStale } from '../state/show.js';
import { Link } from './link.js';
import { Name } from './name.js';
import { boardName } from './periods.js';

const placeInWords = ({ standing, playerCount }: Leaderboard): string =>
  standing ? `place ${figure(standing.rank)} of ${figure(playerCount)}` : 'no place';

/** The chosen player's name, place and wins. On a phone, the full cards are far down the page. */
export function Whose({ view, viewer, player, board, record }: Snapshot): VNode | null {
  const [who, ranked, stats] = [player.answer, board.answer, record.answer];
  const isOwn = isSamePlayer(viewer.player, view.player);
  if (!view.player && !viewer.player) return null;
  return (
    <div id="whose" class="lead" aria-busy={isStale.value || undefined}>
      {who && (
        <>
          <strong id="chosen">
            <Name who={who} />
          </strong>
          <Link id="place" reveals="leaderboard-card">
            {ranked ? `${boardName(view)}: ${placeInWords(ranked)}` : 'Leaderboard'}
          </Link>
          <p id="gist">
            {stats && `In all: ${count(stats.wins, 'win')} in ${count(stats.games, 'game')}`}
          </p>
        </>
      )}
      {who === null && isOwn && (
        <>
          <strong id="chosen">Welcome!</strong>
          <p id="gist">
            Send the bot the command <code>play</code> in your chat, and your games will be here.
          </p>
        </>
      )}
      {viewer.player && !isOwn && (
        <Link id="own-games" to={{ player: viewer.player, game: '' }} reveals="history-card">
          My games
        </Link>
      )}
      {view.player && (
        <Link id="everyone" to={{ player: '' }} reveals="history-card">
          Show everyone
        </Link>
      )}
    </div>
  );
}
