import type { VNode } from 'preact';
import { compareTotals, fairWinRates } from '../../lib/game/odds.js';
import type { Stats } from '../../lib/model/types.js';
import { count, figure, percent } from '../../lib/text/phrases.js';
import { record } from '../state/figures.js';
import { view } from '../state/navigation.js';
import { chosenPlayer } from '../state/players.js';
import { Name } from './name.js';
import { Panel } from './panel.js';

// Sizes are given as style objects, since the content security policy forbids style attributes.

function Figures({ stats }: { stats: Stats }): VNode {
  const shown = {
    Games: stats.games,
    Won: stats.wins,
    Lost: stats.losses,
    Undecided: stats.undecided,
    Streak: stats.currentStreak,
    'Best streak': stats.bestStreak,
  };
  return (
    <dl class="figures">
      {Object.entries(shown).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function WinRateChart({ games, rate }: { games: number; rate: number }): VNode {
  const { low, high } = fairWinRates(games);
  const isUsual = rate >= low && rate <= high;
  return (
    <>
      <h3>Win rate: {percent(rate)}</h3>
      <div
        class="gauge"
        aria-hidden="true"
        style={{ '--low': percent(low), '--high': percent(high), '--rate': percent(rate) }}
      >
        <span class="band" />
        <span class="needle" />
      </div>
      <p class="note">
        {`The usual range for fair dice over ${count(games, 'game')} is ${percent(low)} to ${percent(high)}. `}
        {isUsual ? 'This is inside it.' : 'This is outside it, as up to 1 fair record in 20 is.'}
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

function Counts({ stats }: { stats: Stats }): VNode {
  if (stats.winRate === null) return <p class="note">No games to count.</p>;
  const who = view.value.player
    ? chosenPlayer.value && <Name who={chosenPlayer.value} />
    : 'Everyone';
  // Outdated figures must not stand under the next player's name.
  const isKnown = who && stats === record.state.value.lastKnown;
  return (
    <>
      <p class="note">{isKnown ? <>{who} in this room, over all time.</> : 'Loading…'}</p>
      <Figures stats={stats} />
      <WinRateChart games={stats.games} rate={stats.winRate} />
      <TotalsChart stats={stats} />
    </>
  );
}

export function RecordCard(): VNode {
  return (
    <section class="card" aria-labelledby="record-heading">
      <h2 id="record-heading">Record</h2>
      <Panel id="record" of={record.state.value} draw={(stats) => <Counts stats={stats} />} />
    </section>
  );
}
