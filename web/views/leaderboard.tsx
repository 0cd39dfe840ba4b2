import type { VNode } from 'preact';
import type { PeriodLeaderboard, RankedStanding } from '../../lib/model/types.js';
import { tieLines } from '../../lib/text/boards.js';
import { count, figure, percent } from '../../lib/text/phrases.js';
import { board } from '../state/figures.js';
import { isShut } from '../state/keys.js';
import { chosenPlayer } from '../state/players.js';
import { Name, NameLink } from './name.js';
import { Panel } from './panel.js';
import { Periods } from './periods.js';

function Row({ row, isChosen }: { row: RankedStanding; isChosen: boolean }): VNode {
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

function Ranking({ ranked }: { ranked: PeriodLeaderboard }): VNode {
  const { players, standing, playerCount, dailyLimit } = ranked;
  if (players.length === 0) return <p class="note">No named player has a game in this period.</p>;
  const isChosen = ({ player }: RankedStanding): boolean => player === standing?.player;
  const rows = standing && !players.some(isChosen) ? [...players, standing] : players;
  return (
    <>
      <table>
        <thead>
          <tr>
            {['#', 'Player', 'Wins', 'Games', 'Rate'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.player} row={row} isChosen={isChosen(row)} />
          ))}
        </tbody>
      </table>
      {tieLines(ranked).map((line) => (
        <p key={line} class="note">
          {line}
        </p>
      ))}
      {chosenPlayer.value && ranked === board.state.value.answer && !standing && (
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
      <Panel
        id="leaderboard"
        of={board.state.value}
        draw={(ranked) => <Ranking ranked={ranked} />}
      />
    </section>
  );
}
