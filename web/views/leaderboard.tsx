import type { VNode } from 'preact';
import { MOST_DAYS } from '../../lib/model/day-range.js';
import type { Leaderboard as Board, Standing } from '../../lib/model/types.js';
import { boardRows } from '../../lib/text/boards.js';
import { count, figure, percent } from '../../lib/text/phrases.js';
import { range } from '../state/calendar.js';
import { board } from '../state/figures.js';
import { isShut } from '../state/keys.js';
import { view } from '../state/navigation.js';
import { chosenPlayer } from '../state/players.js';
import { Name, NameLink } from './name.js';
import { Panel } from './panel.js';
import { Periods } from './periods.js';

const HEADINGS = ['#', 'Player', 'Wins', 'Games', 'Rate'];

function Row({ row, isChosen }: { row: Standing; isChosen: boolean }): VNode {
  return (
    <tr aria-current={isChosen}>
      <td>{figure(row.rank)}</td>
      <th scope="row">
        <NameLink id={`ranked-${encodeURIComponent(row.player)}`} who={row} />
      </th>
      <td>{figure(row.wins)}</td>
      <td>{figure(row.games)}</td>
      <td>{percent(row.winRate, 0)}</td>
    </tr>
  );
}

function Ranking({ ranked }: { ranked: Board }): VNode {
  const { players, standing, playerCount, dailyLimit } = ranked;
  if (players.length === 0) return <p class="note">No named player has a game in this period.</p>;
  return (
    <>
      <table>
        <thead>
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {boardRows(ranked).map((row) =>
            typeof row === 'string' ? (
              <tr key="">
                <td colspan={HEADINGS.length} class="note">
                  {row}
                </td>
              </tr>
            ) : (
              <Row key={row.player} row={row} isChosen={row.player === standing?.player} />
            ),
          )}
        </tbody>
      </table>
      {chosenPlayer.value && ranked === board.state.value.lastKnown && !standing && (
        <p class="note">
          <Name who={chosenPlayer.value} /> has no game in this period.
        </p>
      )}
      <p class="note">
        Most wins among {count(playerCount, 'player')}. Each player’s first {dailyLimit} games of a
        day count. Days begin at midnight, {ranked.timeZone}.
      </p>
    </>
  );
}

export function Leaderboard(): VNode {
  return (
    <section id="leaderboard-card" class="card" aria-labelledby="leaderboard-heading" tabindex={-1}>
      <h2 id="leaderboard-heading">Leaderboard</h2>
      {!isShut.value && <Periods />}
      {view.value.since && view.value.until && !range.value && (
        <p class="note">
          From and To choose the board only if they cover 1 to {MOST_DAYS} whole days.
        </p>
      )}
      <Panel
        id="leaderboard"
        of={board.state.value}
        draw={(ranked) => <Ranking ranked={ranked} />}
      />
    </section>
  );
}
