import type { Game } from '../../lib/model/types.js';
import { useSignal } from '../libraries.js';
import { addressOf } from '../state/address.js';
import { Button, Field } from './controls.js';

const select = (box: HTMLInputElement | null): void => box?.select();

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

  return (
    <div class="fields copy">
      <Button onClick={copy}>Copy link</Button>
      <p class="note" role="status">
        {result.value === 'copied' && 'Copied.'}
      </p>
      {result.value === 'refused' && (
        <Field id="game-link" label="Copy it from here" value={link} readonly ref={select} />
      )}
    </div>
  );
}
