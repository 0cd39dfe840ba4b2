import { compareTotals, fairWinRates, isUsual } from '../../lib/game/odds.js';
import type { Stats } from '../../lib/model/types.js';
import { count, figure, percent } from '../../lib/text/phrases.js';
import type { Snapshot } from '../state/load.js';
import { Terms } from './controls.js';
import { Name } from './name.js';
import { Panel } from './panel.js';

// Sizes are given as style objects, since the content security policy forbids style attributes.

function WinRateChart({ games, rate }: { games: number; rate: number }): VNode {
  const { low, high } = fairWinRates(games);
  const style = { '--low': percent(low), '--high': percent(high), '--rate': percent(rate) };
  return (
    <>
      <h3>Win rate: {percent(rate)}</h3>
      <div class="gauge" aria-hidden="true" style={style}>
        <span class="band" />
        <span class="needle" />
      </div>
      <p class="note">
        {`The usual range for fair dice over ${count(games, 'game')} is ${percent(low)} to ${percent(high)}. `}
        {isUsual(rate, { low, high })
          ? 'This is inside it.'
          : 'This is outside it, as up to 1 fair record in 20 is.'}
      </p>
    </>
  );
}

function TotalsChart({ stats }: { stats: Stats }): VNode {
  const { throws, shares } = compareTotals(stats.totals);
  const tallest = Math.max(...shares.flatMap(({ fair, share }) => [fair, share]));
  return (
    <>
      <h3>Totals in {count(throws, 'throw')}</h3>
      <ol class="chart">
        {shares.map(({ total, fair, share }) => {
          const label = `${total}: thrown ${percent(share)}, exact odds ${percent(fair)}`;
          return (
            <li key={total}>
              <span class="bars" role="img" aria-label={label} title={label}>
                <span class="thrown" style={{ '--height': percent(share / tallest) }} />
                <span class="exact" style={{ '--height': percent(fair / tallest) }} />
              </span>
              <span aria-hidden="true">{total}</span>
            </li>
          );
        })}
      </ol>
      <p class="note legend">
        <span class="thrown" />
        Thrown
        <span class="exact" />
        Exact odds
      </p>
    </>
  );
}

function Counts({ stats, shown }: { stats: Stats; shown: Snapshot }): VNode {
  if (stats.winRate === null) return <p class="note">No games to count.</p>;
  const chosen = shown.player.answer ? <Name who={shown.player.answer} /> : 'This player';
  const figures = {
    Games: figure(stats.games),
    Won: figure(stats.wins),
    Lost: figure(stats.losses),
    Undecided: figure(stats.undecided),
    Streak: figure(stats.currentStreak),
    'Best streak': figure(stats.bestStreak),
  };
  return (
    <>
      <p class="note">{shown.view.player ? chosen : 'Everyone'} in this room, over all time.</p>
      <Terms class="figures" of={figures} />
      <WinRateChart games={stats.games} rate={stats.winRate} />
      <TotalsChart stats={stats} />
    </>
  );
}

export function RecordCard(shown: Snapshot): VNode {
  const draw = (stats: Stats): VNode => <Counts stats={stats} shown={shown} />;
  return (
    <section class="card" aria-labelledby="record-heading">
      <h2 id="record-heading">Record</h2>
      <Panel id="record" of={shown.record} draw={draw} />
    </section>
  );
}
