import type { VNode } from 'preact';
import { claims, keyPrompt, linkFault, lock } from '../state/keys.js';
import { view } from '../state/navigation.js';
import { play } from '../state/play.js';
import { Filters } from './filters.js';
import { GameOnTable } from './game.js';
import { History } from './history.js';
import { DeadLink, KeyLine, Unlock } from './keys.js';
import { Leaderboard } from './leaderboard.js';
import { PlayForm, PlayStatus } from './play.js';
import { RecordCard } from './record.js';

function Room(): VNode {
  // An empty table would only stand between a member and their games.
  const hasTable = claims.value?.can !== 'read' || view.value.game || play.value.stage !== 'idle';
  return (
    <>
      {hasTable && (
        <section id="table" class="felt" aria-label="The table" tabindex={-1}>
          <PlayForm />
          <div>
            <PlayStatus />
            <GameOnTable />
          </div>
        </section>
      )}
      <Filters />
      <div class="columns">
        <History />
        <div class="stack">
          <RecordCard />
          <Leaderboard />
        </div>
      </div>
    </>
  );
}

export function Page(): VNode {
  const why = lock.value;
  return (
    <>
      {(why === 'private' || keyPrompt.value) && <Unlock />}
      {linkFault.value && <DeadLink why={linkFault.value} />}
      {(!why || why === 'private') && <Room />}
      <KeyLine />
    </>
  );
}
