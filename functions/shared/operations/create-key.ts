import * as z from 'zod/mini';
import { KEY_RIGHTS, pageAddress } from '../../../lib/model/room-key.js';
import type { RoomKey } from '../../../lib/model/types.js';
import { answer, instant, textOrNull } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { invalidField } from '../schemas/validate.js';
import { ensureSecret } from '../store/items/room.js';
import { authorize } from './access.js';
import { operation } from './operation.js';
import { mintKey } from './room-keys.js';

export const createKey = operation({
  summary: 'Mint a key that opens one room. It is shown this once',
  right: 'manage',
  input: () =>
    z.strictObject({
      room: field.room,
      can: field.choice(KEY_RIGHTS, 'A "play" key may also read, give links and forget players.'),
      expiresAt: z.nullish(field.instantField('When it stops working, by default never')),
    }),
  output: answer<RoomKey>('RoomKey', () =>
    z.object({
      key: z.string(),
      room: z.string(),
      can: z.enum(KEY_RIGHTS),
      expiresAt: z.nullable(instant()),
      url: textOrNull(),
    }),
  ),
  http: { method: 'POST', path: '/rooms/{room}/keys', status: 201 },
  async run({ table, caller, address }, { room, can, expiresAt = null }) {
    // Nobody gives away a right that they lack, such as playing in a chat platform's room.
    await authorize(caller, can, { room });
    if (expiresAt && Date.parse(expiresAt) <= Date.now())
      throw invalidField('expiresAt', 'must be in the future');
    const claims = { room, can, expiresAt };
    const key = mintKey(claims, await ensureSecret(table, room));
    return { key, ...claims, url: can === 'read' ? pageAddress(address(), { room, key }) : null };
  },
});
