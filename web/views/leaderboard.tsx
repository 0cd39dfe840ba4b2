import { timestamp } from '../../lib/model/periods.js';
import type { Standing } from '../../lib/model/types.js';
import { boardRows } from '../../lib/text/boards.js';
import { moreInPlace } from '../../lib/text/english.js';
import { count, figure, percent } from '../../lib/text/phrases.js';
import type { Board, Snapshot } from '../state/load.js';
import { Name, NameLink } from './name.js';
import { Panel } from './panel.js';
import { Periods } from './periods.js';

function Row({ row, ranked: { standing, own } }: { row: Standing; ranked: Board }): VNode {
  const isOwn = row.player === own?.player;
  return (
    <tr aria-current={row.player === standing?.player} class={isOwn ? 'own' : undefined}>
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

function Ranking({ ranked, shown }: { ranked: Board; shown: Snapshot }): VNode {
  const { players, standing, own, playerCount, dailyLimit } = ranked;
  if (players.length === 0) return <p class="note">No named player has a game in this period.</p>;
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col">Player</th>
            <th scope="col">Wins</th>
            <th scope="col">Games</th>
            <th scope="col">Rate</th>
          </tr>
        </thead>
        <tbody>
          {boardRows(ranked, moreInPlace, [standing, own]).map((row) =>
            typeof row === 'string' ? (
              <tr key="" class="note">
                <td colspan={5}>{row}</td>
              </tr>
            ) : (
              <Row key={row.player} row={row} ranked={ranked} />
            ),
          )}
        </tbody>
      </table>
      {shown.player.answer && !standing && (
        <p class="note">
          <Name who={shown.player.answer} /> has no game in this period.
        </p>
      )}
      <p class="note">
        Most wins among {count(playerCount, 'player')}. Each player’s first {dailyLimit} games of a
        day count. Days begin at midnight, {ranked.timeZone}.
      </p>
    </>
  );
}

export function Leaderboard(shown: Snapshot): VNode {
  const draw = (ranked: Board): VNode => <Ranking ranked={ranked} shown={shown} />;
  return (
    <section id="leaderboard-card" class="card" aria-labelledby="leaderboard-heading" tabindex={-1}>
      <h2 id="leaderboard-heading">Leaderboard</h2>
      <Periods now={timestamp()} />
      <Panel id="leaderboard" of={shown.board} draw={draw} />
    </section>
  );
}
