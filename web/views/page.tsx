import type { VNode } from 'preact';
import { isMember, isShut, keyPrompt, linkError } from '../state/keys.js';
import { view } from '../state/navigation.js';
import { Filters } from './filters.js';
import { GameOnTable } from './game.js';
import { History } from './history.js';
import { DeadLink, KeyLine, Unlock } from './keys.js';
import { Leaderboard } from './leaderboard.js';
import { PlayForm, PlayStatus } from './play.js';
import { RecordCard } from './record.js';

function Room(): VNode {
  // A read-only link cannot play, so the dice table is hidden until a game is opened.
  const hasTable = !isMember.value || view.value.game;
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
      {!isMember.value && <Filters />}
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
  const why = linkError.value;
  return (
    <>
      {((isShut.value && !why) || keyPrompt.value !== undefined) && <Unlock />}
      {why && <DeadLink why={why} />}
      {!(isShut.value && why) && <Room />}
      <KeyLine />
    </>
  );
}
