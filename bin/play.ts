import type { Client, PlayOptions } from '../lib/client/client.js';
import { DiceGame } from '../lib/game/dice-game.js';
import { readCount, UsageError } from './arguments.js';
import { printLines } from './output.js';
import { clientFor, givenUrl, type ScopeOptions } from './remote.js';

const LINES_A_WRITE = 1000;

async function playHere(count: number): Promise<void> {
  const game = new DiceGame();
  const nextLine = (): string => {
    game.play();
    return game.toString();
  };
  for (let left = count; left > 0; left -= LINES_A_WRITE) {
    await printLines(Array.from({ length: Math.min(left, LINES_A_WRITE) }, nextLine));
  }
}

async function verifiedLines(client: Client, seat: PlayOptions): Promise<string[]> {
  const { id, text, proof } = await client.playVerified(seat);
  return [text, `  Verified fair: ${id} --hash ${proof.hash} --client-seed ${proof.clientSeed}`];
}

export async function play(
  values: ScopeOptions & { count?: string; verifiable?: true },
): Promise<void> {
  const { url, player, room, verifiable } = values;
  const count = readCount(values.count ?? '1');

  if (givenUrl(url) === undefined) {
    const stray = (['player', 'room', 'verifiable'] as const).find((name) => name in values);
    if (stray) throw new UsageError(`--${stray} needs a service: give --url or set PASSLINE_URL.`);
    return playHere(count);
  }

  const client = clientFor(url);
  for (let played = 0; played < count; played++) {
    const lines = verifiable
      ? await verifiedLines(client, { player, room })
      : [(await client.play({ player, room })).text];
    await printLines(lines);
  }
}
