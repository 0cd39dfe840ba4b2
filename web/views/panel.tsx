import { explain, isWorthRetrying } from '../answers.js';
import type { Part } from '../part.js';
import { partsOf, type Snapshot } from '../state/load.js';
import { isLoading, isStale, show } from '../state/show.js';
import { Button } from './controls.js';

function Trouble({ error, children }: { error: unknown; children?: Children }): VNode {
  return (
    <div class="panel-error">
      <p role="alert">
        {explain(error)} {children}
      </p>
      {isWorthRetrying(error) && (
        <Button class={isLoading() ? 'waiting' : undefined} onClick={() => show()}>
          Try again
        </Button>
      )}
    </div>
  );
}

interface Props<Answer> {
  id: 'game' | 'history' | 'record' | 'leaderboard';
  of: Part<Answer>;
  draw(answer: Answer): Children;
}

export function Panel<Answer>({ id, of, draw }: Props<Answer>): VNode {
  const { answer, error, isLoading: isBusy } = of.outcome;
  const waiting = id === 'record' || id === 'leaderboard' ? 'Still counting…' : 'Loading…';
  // An answer that is only being renewed is not dimmed.
  const kind = answer && !isStale.value ? 'current' : undefined;
  return (
    <div id={id} class={kind} tabindex={-1} aria-busy={isStale.value || isBusy}>
      {answer ? draw(answer) : error ? <Trouble error={error} /> : <p class="note">{waiting}</p>}
    </div>
  );
}

/** The one notice of a refresh that got no answer. */
export function Silence(shown: Snapshot): VNode | null {
  const error = partsOf(shown).find(({ outcome }) => outcome.silence)?.outcome.silence;
  return error ? <Trouble error={error}>This page may be out of date.</Trouble> : null;
}
