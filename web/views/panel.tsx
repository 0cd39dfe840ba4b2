import { explain, isWorthRetrying } from '../answers.js';
import type { Part } from '../part.js';
import { isStale, show } from '../state/show.js';
import { Button } from './controls.js';

interface Props<Answer> {
  id: 'game' | 'history' | 'record' | 'leaderboard';
  of: Part<Answer>;
  draw(answer: Answer): Children;
  /** True if the next snapshot will have the same answer, so that this one is not dimmed. */
  isCurrent?: boolean;
  retry?: () => void;
}

/** A part of the snapshot, or else why it is not there. */
export function Panel<Answer>({ id, of, draw, isCurrent, retry = show }: Props<Answer>): VNode {
  const { answer, error } = of;
  const isBusy = (isStale.value && !isCurrent) || !(answer || error);
  const waiting = id === 'record' || id === 'leaderboard' ? 'Still counting…' : 'Loading…';
  return (
    <div id={id} tabindex={-1} aria-busy={isBusy || undefined}>
      {answer ? draw(answer) : !error && <p class="note">{waiting}</p>}
      {Boolean(error) && (
        <div class="panel-error">
          <p role="alert">{explain(error)}</p>
          {isWorthRetrying(error) && <Button onClick={() => retry()}>Try again</Button>}
        </div>
      )}
    </div>
  );
}
