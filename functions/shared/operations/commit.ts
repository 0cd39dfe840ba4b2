import * as z from 'zod/mini';
import { randomHex } from '../../../lib/game/hex.js';
import { hashOfSeed } from '../../../lib/game/seeded-source.js';
import type { Commitment } from '../../../lib/model/types.js';
import { answer, hex32, instant } from '../schemas/answers.js';
import { noFields } from '../schemas/fields.js';
import { storeSeed } from '../store/items/commitment.js';
import { operation } from './operation.js';

export const commit = operation({
  summary: 'Have the service draw the secret seed of one game, and promise it by its hash',
  right: 'play',
  input: noFields,
  output: answer<Commitment>('Commitment', () =>
    z.object({ id: z.string(), hash: hex32(), expiresAt: instant() }),
  ),
  http: { method: 'POST', path: '/commitments', status: 201 },
  async run({ table }) {
    const id = `c${randomHex(16)}`;
    const seed = randomHex(32);
    const expiresAt = await storeSeed(table, id, seed);
    return { id, hash: await hashOfSeed(seed), expiresAt: expiresAt.toISOString() };
  },
});
