import { setTimeout as pause } from 'node:timers/promises';
import type { Client } from '../lib/client/client.js';
import { count } from '../lib/text/phrases.js';
import { tell } from './output.js';

/** The name of every room, or of the `only` one. It fails at its end if a move could have hidden games. */
export async function* eachRoom(client: Client, only?: string): AsyncGenerator<string> {
  const { movedAt, waitMs } = await client.lastMove();
  if (waitMs) {
    tell(`A room has just been moved. Waiting ${count(Math.ceil(waitMs / 1000), 'second')}…`);
    await pause(waitMs);
  }
  for await (const { room } of only === undefined ? client.rooms() : [{ room: only }]) yield room;
  if ((await client.lastMove()).movedAt !== movedAt)
    throw new Error('A room was moved meanwhile, so games may have been missed. Run it again.');
}
