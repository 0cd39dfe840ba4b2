import { timestamp } from '../../../lib/model/periods.js';
import { pageAddress } from '../../../lib/model/room-key.js';
import { DAY_MS } from '../../../lib/model/time-zone.js';
import type { Link } from '../../../lib/model/types.js';
import { ensureSecret } from '../store/items/room.js';
import { isStranger } from './access.js';
import type { Operation } from './operation.js';
import { mintKey } from './room-keys.js';

/** A link lasts this long even if the key that asked for it expires sooner. */
export const LINK_DAYS = 7;

export const link: Operation<{ player?: string }, Link> = {
  right: 'link',
  async run({ table, caller, address }, { room, player }) {
    if (await isStranger(caller))
      return { url: pageAddress(address(), { room, player }), expiresAt: null };

    const expiresAt = timestamp(LINK_DAYS * DAY_MS);
    // A revoked key works for up to a minute more. Its links use the same secret, and end with it.
    const secret = caller.kind === 'key holder' ? caller.secret : await ensureSecret(table, room);
    const key = mintKey({ room, can: 'read', expiresAt }, secret);
    return { url: pageAddress(address(), { room, player, key }), expiresAt };
  },
};
