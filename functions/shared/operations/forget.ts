import * as z from 'zod/mini';
import { INDEX_LAG_MS } from '../../../lib/model/limits.js';
import { isPrivateChat, playerIdentity } from '../../../lib/model/names.js';
import { boundsOf, DAILY_LIMIT, dayOf, timestamp } from '../../../lib/model/periods.js';
import type { Game } from '../../../lib/model/types.js';
import { erase } from '../counting/erase.js';
import { progressAnswer } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { readItems } from '../store/history.js';
import { claim } from '../store/items/allowance.js';
import { replaceWithMarker } from '../store/items/game.js';
import { allowanceKey, type Scope } from '../store/keys.js';
import { type Context, operation } from './operation.js';
import { revokeAllKeys } from './room-keys.js';

/** Puts the player's games of today in their allowance, so that `play N` gives no second try. */
async function keepDayUsed({ table, settings }: Context, scope: Scope): Promise<void> {
  const from = boundsOf('day', timestamp(), settings.timeZone).from as string;
  // Ids alone are read, so that a game that cannot be read stops nothing.
  const items = await readItems(table, { ...scope, from, order: 'oldest', limit: DAILY_LIMIT }, [
    'id',
  ]);
  const ids = items.flatMap(({ id }) => id?.S ?? []);
  if (ids.length > 0) await claim(table, allowanceKey(scope, dayOf(from, settings.timeZone)), ids);
}

export const forget = operation({
  name: 'forget',
  summary:
    "Delete a player's games in a room, so that no retry or import restores them. Repeat until done",
  right: 'forget',
  input: () =>
    z.strictObject({
      player: field.player,
      room: z.nullish(field.room),
      waited: z
        .optional(z.boolean('must be true or false, in a JSON body'))
        .check(z.describe('True if you have waited a second yourself, as once for many rooms.')),
    }),
  output: progressAnswer,
  http: { method: 'POST', path: '/forget' },
  async run(context, { room, player, waited }) {
    const { table, caller } = context;
    await keepDayUsed(context, { room, player });
    // A private chat is named after its user's id, so the whole room has to go.
    const isOwnChat = isPrivateChat(room) && room === `telegram:${playerIdentity(player)}`;
    if (isOwnChat) await revokeAllKeys(table, room);
    const isPrivate = isPrivateChat(room) || (caller.kind === 'member' && caller.isAlone);
    const forgetGame = (game: Game): Promise<boolean> => {
      context.forgottenIn = isPrivate ? 'a private chat' : room;
      return replaceWithMarker(table, game);
    };
    const scope = isOwnChat ? { room } : { room, player };
    return erase(table, scope, forgetGame, waited ? 0 : INDEX_LAG_MS);
  },
});
