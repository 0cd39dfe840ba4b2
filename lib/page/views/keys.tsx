import type { VNode } from 'preact';
import type { KeyFault } from '../../model/service-error.js';
import { reveal } from '../focus.js';
import { useLayoutEffect, useSignal } from '../libraries.js';
import { claims, enterKey, forgetKeys, holdsKeys, keyPrompt, lock } from '../state/keys.js';
import { Field, onSubmit } from './field.js';
import { Time } from './time.js';

const DEAD_LINKS = {
  expired: 'This link has expired',
  revoked: 'This link has been revoked or altered',
  damaged: 'This link is damaged or cut short',
};

export function DeadLink({ why }: { why: KeyFault }): VNode {
  return (
    <section id="dead-link" class="card" role="alert">
      <h2>{DEAD_LINKS[why]}</h2>
      <p>
        {!lock.value && 'The room is shown without it. '}For a new one, send the bot the command{' '}
        <code>link</code> in the room’s chat, or ask whoever gave you this one.
      </p>
    </section>
  );
}

export function Unlock(): VNode {
  const key = useSignal('');
  const fault = useSignal<string | undefined>(undefined);
  const isNeeded = lock.value === 'private';
  useLayoutEffect(() => document.getElementById('key')?.focus(), []);

  function unlock(): void {
    const text = key.value.trim();
    if (/^[ -~]+$/.test(text)) enterKey(text);
    else if (!text) fault.value = 'Type or paste a key first.';
    else fault.value = 'An API key has ASCII letters, digits and signs only.';
  }

  return (
    <form id="unlock" class="card" novalidate onSubmit={onSubmit(unlock)}>
      <h2>{isNeeded ? 'An API key is needed' : 'Enter an API key'}</h2>
      <p id="unlock-reason" role="alert">
        {keyPrompt.value?.complaint ?? (isNeeded && 'This service, or this room, is private.')}
      </p>
      <div class="fields">
        <Field
          id="key"
          label="API key"
          type="password"
          autocomplete="off"
          pattern="[ -~]+"
          required
          value={key.value}
          fault={fault.value}
          onInput={(event) => {
            key.value = event.currentTarget.value;
            fault.value = undefined;
          }}
        />
        <button type="submit" class="primary">
          Unlock
        </button>
        {!isNeeded && (
          <button
            type="button"
            onClick={() => {
              keyPrompt.value = undefined;
            }}
          >
            Cancel
          </button>
        )}
      </div>
      <p class="note">
        It is kept in this tab only. A room’s key works too. A member needs neither: the command{' '}
        <code>link</code> in the room’s chat gives a link to this page.
      </p>
    </form>
  );
}

/** What the key in use can do, and the ways to change it. */
export function KeyLine(): VNode {
  const held = lock.value ? undefined : claims.value;
  function askForKey(): void {
    keyPrompt.value = {};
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
      {lock.value !== 'private' && (
        <button id="enter-key" type="button" onClick={askForKey}>
          Enter a key
        </button>
      )}
      {holdsKeys.value && (
        <button type="button" onClick={forgetKeys}>
          Forget keys and links
        </button>
      )}
    </div>
  );
}
