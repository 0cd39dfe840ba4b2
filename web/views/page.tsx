import { isMember } from '../state/keys.js';
import type { Snapshot } from '../state/load.js';
import { notices } from '../state/notices.js';
import { isLocked, snapshot, view } from '../state/show.js';
import { Filters } from './filters.js';
import { GameOnTable } from './game.js';
import { History } from './history.js';
import { DeadLink, KeyLine, Unlock } from './keys.js';
import { Leaderboard } from './leaderboard.js';
import { Silence } from './panel.js';
import { PlayForm, PlayStatus } from './play.js';
import { RecordCard } from './record.js';

function Room(shown: Snapshot): VNode {
  // A link cannot play, so the dice table is hidden until a game is opened.
  const hasTable = !isMember(shown.viewer) || view.value.game;
  return (
    <>
      {hasTable && (
        <section id="table" class="felt" aria-label="The table" tabindex={-1}>
          <PlayForm />
          <div aria-live="polite">
            <PlayStatus />
            <GameOnTable {...shown} />
          </div>
        </section>
      )}
      {!isMember(shown.viewer) && <Filters {...shown} />}
      <div class="columns">
        <History {...shown} />
        <div class="stack">
          <RecordCard {...shown} />
          <Leaderboard {...shown} />
        </div>
      </div>
    </>
  );
}

export function Page(): VNode {
  const shown = snapshot.value;
  const { deadLink, keyPrompt } = notices.value;
  if (!shown) return <p class="note">Loading…</p>;
  return (
    <>
      {((isLocked.value && !deadLink) || keyPrompt !== undefined) && <Unlock />}
      {deadLink && <DeadLink why={deadLink} />}
      {!isLocked.value && <Room {...shown} />}
      <KeyLine {...shown} />
      <Silence {...shown} />
    </>
  );
}
