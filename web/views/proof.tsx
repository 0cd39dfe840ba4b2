import type { VNode } from 'preact';
import type { CheckedGame } from '../state/shown-game.js';

function markOf({
  own,
  verification,
}: CheckedGame): [kind: string, title: string, meaning: string] {
  if (!verification)
    return ['unchecked', 'Not checked', 'This browser checks dice only over HTTPS.'];
  if (!verification.valid) return ['failed', '✗ Verification failed', verification.reason];
  return own?.expected
    ? [
        'fair',
        '✓ Verified fair',
        'This browser saw the hash before it chose its seed, and derived the same dice from the two seeds.',
      ]
    : [
        'consistent',
        '≈ Consistent',
        'The dice follow from these seeds. Only whoever played can know that the hash came first and that the client seed was theirs.',
      ];
}

export function Proof({ checked }: { checked: CheckedGame }): VNode {
  const { proof } = checked.game;
  const expected = checked.own?.expected;
  if (!proof && !expected) {
    return <p class="note">Played without a commitment, so it carries no proof.</p>;
  }
  const [kind, title, meaning] = markOf(checked);
  const hasFailed = kind === 'failed';
  const seeds = Object.entries({
    'Promised hash': hasFailed && expected?.hash,
    'Client seed that was sent': hasFailed && expected?.clientSeed,
    Hash: proof?.hash,
    'Server seed': proof?.serverSeed,
    'Client seed': proof?.clientSeed,
  }).filter(([, value]) => value);
  return (
    <details class={`proof ${kind}`} open={hasFailed}>
      <summary id="seeds">
        <strong>{title}</strong> Show the seeds
      </summary>
      <p>{meaning}</p>
      <dl>
        {seeds.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{String(value)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
