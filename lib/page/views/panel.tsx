import type { ComponentChildren, VNode } from 'preact';
import { explain, isWorthRetrying } from '../explain.js';
import { lock } from '../state/keys.js';
import type { Resource } from '../state/resource.js';

interface Props<Answer> {
  id: string;
  of: Pick<Resource<unknown, Answer>, 'state' | 'retry'>;
  draw(answer: Answer): ComponentChildren;
}

interface FailureProps {
  lead?: string;
  error: unknown;
  retry(): void;
}

export function Failure({ lead, error, retry }: FailureProps): VNode {
  return (
    <div class="failure">
      <p role="alert">
        {lead} {explain(error)}
      </p>
      {isWorthRetrying(error) && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

function whyEmpty(isLoading: boolean): string {
  if (isLoading) return 'Loading…';
  return lock.value ? 'Enter the API key to see this.' : 'Correct the filters to see this.';
}

/** A part of the page that loads, with its loading and error states. */
export function Panel<Answer>({ id, of, draw }: Props<Answer>): VNode {
  const { answer, outdated, error, isLoading } = of.state.value;
  const shown = answer ?? outdated;
  return (
    <div id={id} tabindex={-1} aria-busy={(isLoading && !answer) || undefined}>
      {shown ? draw(shown) : !error && <p class="note">{whyEmpty(isLoading)}</p>}
      {Boolean(error) && <Failure error={error} retry={of.retry} />}
    </div>
  );
}
