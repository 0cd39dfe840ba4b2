import type { KeyError } from '../../lib/model/service-error.js';
import { keeping } from '../../lib/text/english.js';
import { roomOf } from '../state/address.js';
import { viewers } from '../state/keys.js';
import type { Snapshot } from '../state/load.js';
import { notices, tell } from '../state/notices.js';
import { isLocked } from '../state/show.js';
import { forgetKeys, isChecking, stopChecking, unlock } from '../state/unlock.js';
import { Button, Field } from './controls.js';
import { Link } from './link.js';
import { Name } from './name.js';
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
        {!isLocked.value && 'The room is shown without it. '}For a new one, send the bot the command{' '}
        <code>link</code> in the room’s chat, or ask whoever gave you this one.
      </p>
    </section>
  );
}

const focus = (box: HTMLElement | null): void => box?.focus();

function cancel(): void {
  stopChecking();
  tell({ keyPrompt: undefined });
}

export function Unlock(): VNode {
  async function submit(): Promise<void> {
    const input = document.getElementById('key') as HTMLInputElement;
    const { value } = input;
    // The box hides its text, so the next key would be typed after a refused one.
    if ((await unlock(value.trim())) === 'keep' || input.value !== value) return;
    input.value = '';
    input.focus();
  }
  return (
    <form id="unlock" class="card" onSubmit={submit}>
      <h2>{isLocked.value ? 'This room is private' : 'Enter a link or a key'}</h2>
      <p>
        To see your games, send the bot the command <code>link</code> in your chat. Paste the link
        that it gives you here, or open it and come back to this page.
      </p>
      <div class="fields">
        <Field
          id="key"
          label="Link or API key"
          type="password"
          autocomplete="off"
          ref={focus}
          error={notices.value.keyPrompt}
          onInput={() => tell({ keyPrompt: '' })}
        />
        <button type="submit" class={`primary${isChecking.value ? ' waiting' : ''}`}>
          Unlock
        </button>
        {!isLocked.value && <Button onClick={cancel}>Cancel</Button>}
      </div>
      <p class="note" role="status">
        {isChecking.value
          ? 'Checking the key…'
          : 'A link stays in this browser, a key in this tab.'}
      </p>
    </form>
  );
}

export function KeyLine({ view, viewer: { claims }, settings, owner }: Snapshot): VNode {
  const keepDays = isLocked.value ? undefined : settings.answer?.keepDays;
  const isAsking = isLocked.value && !notices.value.deadLink;
  const rooms = new Set(viewers().map((held) => held.room));
  const until = claims?.expiresAt && [' until ', <Time key="until" at={claims.expiresAt} />];
  function askForKey(): void {
    tell({ keyPrompt: '' });
    focus(document.getElementById('key'));
  }
  return (
    <div id="keys" class="note" tabindex={-1}>
      {owner.answer !== undefined && (
        <p id="owner">
          This browser has the link of{' '}
          {owner.answer ? <Name who={owner.answer} /> : 'a member with no games here'}, who is “you”
          on this page.
        </p>
      )}
      {claims && (
        <p>
          You can {claims.can === 'read' ? 'read' : 'read and play in'} this room{until}.
        </p>
      )}
      {[...rooms]
        .filter((room) => room && room !== roomOf(view))
        .map((room) => (
          <Link key={room} id={`room-${room}`} to={{ room }}>
            Open your room “{room}”
          </Link>
        ))}
      {!isAsking && <Button onClick={askForKey}>Enter a key</Button>}
      {rooms.size > 0 && <Button onClick={forgetKeys}>Forget keys and links</Button>}
      {keepDays !== undefined && <p id="keeping">{keeping(keepDays)}</p>}
    </div>
  );
}
