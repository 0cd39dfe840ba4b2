import { verifyGame } from '../lib/game/verify.js';
import { UsageError } from './arguments.js';
import { printLines } from './output.js';
import { clientFor } from './remote.js';

export async function verify(
  id: string,
  { url, hash, clientSeed }: { url?: string; hash?: string; clientSeed?: string },
): Promise<void> {
  const expected = hash && clientSeed ? { hash, clientSeed } : undefined;
  if (!expected && (hash ?? clientSeed) !== undefined) {
    throw new UsageError('--hash and --client-seed go together: give both or neither.');
  }

  const game = await clientFor(url).getGame(id);
  const { valid, reason } = await verifyGame(game, expected);
  if (!valid) throw new Error(`Not verified. ${reason}`);
  await printLines([
    game.text,
    expected
      ? 'The game is fair: its dice follow from the hash that you saw and the seed that you sent.'
      : 'The game is consistent with its own proof. To show that the service could not choose it, add --hash and --client-seed as you saw and sent them.',
  ]);
}
