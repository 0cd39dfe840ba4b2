import type { VNode } from 'preact';
import type { Leaderboard } from '../../lib/model/types.js';
import { count, figure } from '../../lib/text/phrases.js';
import { board, record } from '../state/figures.js';
import { isShut, ownPlayer } from '../state/keys.js';
import { room, view } from '../state/navigation.js';
import { chosenPlayer, isSamePlayer, latestGame } from '../state/players.js';
import { Link } from './link.js';
import { Name } from './name.js';
import { boardName } from './periods.js';

/** "This week: place 14 of 41". */
function placeInWords({ standing, playerCount }: Leaderboard): string {
  const place = standing ? `place ${figure(standing.rank)} of ${figure(playerCount)}` : 'no place';
  return `${boardName()}: ${place}`;
}

/** The chosen player's name, place and wins. On a phone, the full cards are far down the page. */
export function Whose(): VNode | null {
  const { player } = view.value;
  const [who, own] = [chosenPlayer.value, ownPlayer.value];
  const [ranked, stats] = [board.state.value.lastKnown, record.state.value.lastKnown];
  const isLoading = [board, record, latestGame].some(({ state }) => state.value.isLoading);
  if (isShut.value || !(player || own)) return null;
  return (
    <div id="whose" class="lead" aria-busy={isLoading || undefined}>
      {who && (
        <>
          <strong id="chosen">
            <Name who={who} />
          </strong>
          <Link id="place" to={view.value} reveals="leaderboard-card">
            {ranked ? placeInWords(ranked) : 'Leaderboard'}
          </Link>
          <p id="gist">
            {stats && `In all: ${count(stats.wins, 'win')} in ${count(stats.games, 'game')}`}
          </p>
        </>
      )}
      {own && !isSamePlayer(own, player) && (
        <Link id="own-games" to={{ room: room.value, player: own }} reveals="history-card">
          My games
        </Link>
      )}
      {player && (
        <Link id="everyone" to={{ ...view.value, player: undefined }} reveals="history-card">
          Show everyone
        </Link>
      )}
    </div>
  );
}
