import type { ComponentChildren, VNode } from 'preact';
import { explain, isWorthRetrying } from '../explain.js';
import { isShut } from '../state/keys.js';
import { drawn, type Progress } from '../state/resource.js';
import { refreshInPlace } from '../state/show.js';

interface Props<Answer> {
  id: string;
  of: Progress<Answer>;
  draw(answer: Answer): ComponentChildren;
  retry?: (() => void) | undefined;
}

function whyEmpty(isLoading: boolean): string {
  if (isLoading) return 'Loading…';
  return isShut.value
    ? 'A link or a key is needed to see this.'
    : 'Correct the filters to see this.';
}

/** A part of the page that loads, with its loading and error states. */
export function Panel<Answer>({ id, of, draw, retry = refreshInPlace }: Props<Answer>): VNode {
  const { answer, outdated, error, isLoading } = of;
  const shown = drawn(of);
  const failure = Boolean(error) && (
    <div class="panel-error">
      <p role="alert">
        {explain(error)}
        {outdated && ' What follows may be out of date.'}
      </p>
      {isWorthRetrying(error) && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
  return (
    <div id={id} tabindex={-1} aria-busy={(isLoading && !answer) || undefined}>
      {outdated && failure}
      {shown ? draw(shown) : !error && <p class="note">{whyEmpty(isLoading)}</p>}
      {!outdated && failure}
    </div>
  );
}
