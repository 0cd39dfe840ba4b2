import type { VNode } from 'preact';
import type { Game } from '../../lib/model/types.js';
import { useLayoutEffect, useSignal } from '../libraries.js';
import { addressOf } from '../state/address.js';
import { Field } from './field.js';

export function CopyLink({ game }: { game: Game }): VNode {
  const result = useSignal<'copied' | 'refused' | undefined>(undefined);
  const link = location.origin + addressOf({ room: game.room, game: game.id });

  async function copy(): Promise<void> {
    result.value = undefined;
    try {
      await navigator.clipboard.writeText(link);
      result.value = 'copied';
    } catch {
      // A page on plain HTTP has no clipboard, and any page may be denied it.
      result.value = 'refused';
    }
  }

  useLayoutEffect(() => {
    const box = document.getElementById('game-link') as HTMLInputElement | null;
    box?.focus();
    box?.select();
  }, [result.value]);

  return (
    <div class="fields copy">
      <button id="copy-link" type="button" onClick={copy}>
        Copy link
      </button>
      <p class="note" role="status">
        {result.value === 'copied' && 'Copied.'}
      </p>
      {result.value === 'refused' && (
        <Field id="game-link" label="Copy it from here" value={link} readonly />
      )}
    </div>
  );
}
