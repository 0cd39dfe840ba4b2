import * as z from 'zod/mini';
import * as field from '../schemas/fields.js';
import { operation } from './operation.js';
import { revokeAllKeys } from './room-keys.js';

export const revokeKeys = operation({
  summary: 'Revoke every key and link of a room, within a minute',
  right: 'manage',
  input: () => z.strictObject({ room: field.room }),
  http: { method: 'DELETE', path: '/rooms/{room}/keys' },
  run: ({ table }, { room }) => revokeAllKeys(table, room),
});
