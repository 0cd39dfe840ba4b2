import type { VNode } from 'preact';
import type { KeyError } from '../../lib/model/service-error.js';
import { keepingLine } from '../../lib/text/phrases.js';
import { reveal } from '../focus.js';
import { useLayoutEffect } from '../libraries.js';
import { claims, forgetKeys, holdsKeys, isShut, keyPrompt } from '../state/keys.js';
import { keepDays } from '../state/settings.js';
import { isChecking, unlock } from '../state/unlock.js';
import { Field, onSubmit } from './field.js';
import { Time } from './time.js';

const DEAD_LINKS = {
  expired: 'This link has expired',
  revoked: 'This link has been revoked or altered',
  damaged: 'This link is damaged or cut short',
};

export function DeadLink({ why }: { why: KeyError }): VNode {
  return (
    <section id="dead-link" class="card" role="alert">
      <h2>{DEAD_LINKS[why]}</h2>
      <p>
        {!isShut.value && 'The room is shown without it. '}For a new one, send the bot the command{' '}
        <code>link</code> in the room’s chat, or ask whoever gave you this one.
      </p>
    </section>
  );
}

function setPrompt(complaint?: string): void {
  keyPrompt.value = complaint;
}

export function Unlock(): VNode {
  const box = (): HTMLInputElement => document.getElementById('key') as HTMLInputElement;
  useLayoutEffect(() => box().focus(), []);
  async function submit(): Promise<void> {
    const input = box();
    const { value } = input;
    // The box hides its text, so the next key would be typed after a refused one.
    if ((await unlock(value.trim())) !== 'refused' || input.value !== value) return;
    input.value = '';
    input.focus();
  }
  return (
    <form id="unlock" class="card" onSubmit={onSubmit(submit)}>
      <h2>{isShut.value ? 'This room is private' : 'Enter a link or a key'}</h2>
      <p>
        To see your games, send the bot the command <code>link</code> in your chat. Open the link
        that it gives you, or paste it here.
      </p>
      <div class="fields">
        <Field
          id="key"
          label="Link or API key"
          type="password"
          autocomplete="off"
          error={keyPrompt.value}
          onInput={() => setPrompt('')}
        />
        <button type="submit" class={`primary${isChecking.value ? ' waiting' : ''}`}>
          Unlock
        </button>
        {!isShut.value && (
          <button type="button" onClick={() => setPrompt()}>
            Cancel
          </button>
        )}
      </div>
      <p class="note" role="status">
        {isChecking.value
          ? 'Checking the key…'
          : 'A room’s key works too. It is kept in this tab only.'}
      </p>
    </form>
  );
}

/** What the key in use can do, and the ways to change it. */
export function KeyLine(): VNode {
  const held = claims.value;
  function askForKey(): void {
    setPrompt('');
    reveal('key');
  }
  return (
    <div id="keys" class="note" tabindex={-1}>
      {held && (
        <p>
          You can {held.can === 'read' ? 'read' : 'read and play in'} this room
          {held.expiresAt && (
            <>
              {' until '}
              <Time at={held.expiresAt} />
            </>
          )}
          .
        </p>
      )}
      <button id="enter-key" type="button" onClick={askForKey}>
        Enter a key
      </button>
      {holdsKeys.value && (
        <button type="button" onClick={forgetKeys}>
          Forget keys and links
        </button>
      )}
      {keepDays.value !== undefined && <p id="keeping">{keepingLine(keepDays.value)}</p>}
    </div>
  );
}
