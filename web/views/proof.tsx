import type { CheckedGame } from '../state/own-games.js';
import { Terms } from './controls.js';

const FAIR =
  'This browser saw the hash before it chose its seed, and derived the same dice from the two seeds.';
const CONSISTENT =
  'The dice follow from these seeds. Only whoever played can know that the hash came first and that the client seed was theirs.';

/** The mark's class, its title and its meaning. */
function markOf({ own, verification }: CheckedGame): string[] {
  if (!verification)
    return ['unchecked', 'Not checked', 'This browser checks dice only over HTTPS.'];
  if (!verification.valid) return ['failed', '✗ Verification failed', verification.reason];
  if (own) return ['fair', '✓ Verified fair', FAIR];
  return ['consistent', '≈ Consistent', CONSISTENT];
}

export function Proof({ checked }: { checked: CheckedGame }): VNode {
  const { proof } = checked.game;
  const expected = checked.own;
  if (!proof && !expected)
    return <p class="note">Played without a commitment, so it carries no proof.</p>;
  const [kind, title, meaning] = markOf(checked);
  const hasFailed = kind === 'failed';
  const seeds = {
    'Promised hash': hasFailed && expected?.hash,
    'Client seed that was sent': hasFailed && expected?.clientSeed,
    Hash: proof?.hash,
    'Server seed': proof?.serverSeed,
    'Client seed': proof?.clientSeed,
  };
  return (
    <details class={`proof ${kind}`} open={hasFailed}>
      <summary id="seeds">
        <strong>{title}</strong> Show the seeds
      </summary>
      <p>{meaning}</p>
      <Terms of={seeds} />
    </details>
  );
}
