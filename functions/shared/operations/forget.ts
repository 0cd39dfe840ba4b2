import * as z from 'zod/mini';
import { INDEX_LAG_MS } from '../../../lib/model/limits.js';
import { isPrivateChat, playerIdentity } from '../../../lib/model/names.js';
import { dayOf, timestamp } from '../../../lib/model/periods.js';
import type { Game, Progress } from '../../../lib/model/types.js';
import { erase } from '../counting/erase.js';
import { timeToSettle } from '../counting/fold.js';
import { progressAnswer } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { closeAllowance, loadAllowance } from '../store/items/allowance.js';
import { loadForgetting, saveForgetting } from '../store/items/forgetting.js';
import { replaceWithMarker } from '../store/items/game.js';
import { loadRoom } from '../store/items/room.js';
import { allowanceKey, gameKey } from '../store/keys.js';
import { type Item, sideBySide, type Table } from '../store/table.js';
import { type Context, type Operation, operation } from './operation.js';
import { idFor } from './play.js';
import { revokeAllKeys } from './room-keys.js';

async function gamesNamedIn(table: Table, key: string, room: string): Promise<Item[]> {
  const { ids } = await loadAllowance(table, key);
  const items = await sideBySide(ids.map((id) => table.get(gameKey(id))));
  return items.filter((item): item is Item => item?.room?.S === room);
}

async function eraseGames(
  { table, caller, settings, notes }: Context,
  { room, player }: { room: string; player: string },
  lagMs: number,
): Promise<Progress> {
  // A private chat is named after its user's id, so the whole room has to go.
  const isOwnChat = isPrivateChat(room) && room === `telegram:${playerIdentity(player)}`;
  if (isOwnChat) await revokeAllKeys(table, room);
  const isPrivate = isPrivateChat(room) || (caller.kind === 'member' && caller.isAlone);
  const today = allowanceKey({ room, player }, dayOf(timestamp(), settings.timeZone));
  let closing: Promise<void> | undefined;
  const forgetGame = async (game: Game): Promise<boolean> => {
    // The day is closed before any game goes, so that not even a kill gives a second try.
    closing ??= closeAllowance(table, today);
    await closing;
    notes.forgottenIn = isPrivate ? 'a private chat' : room;
    return replaceWithMarker(table, game);
  };
  return erase(table, isOwnChat ? { room } : { room, player }, forgetGame, {
    lagMs,
    readUnlisted: () => gamesNamedIn(table, today, room),
  });
}

export const forget = operation({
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
    const { table } = context;
    const { movesIn, changedAt, epoch } = await loadRoom(table, room);
    const isSettled = timeToSettle(changedAt) === 0;
    // A move that was given up holds up forgetting for only a minute.
    const isMovingIn = movesIn !== undefined && !isSettled;
    // The caller's own wait may have ended before a move or an import did.
    const lagMs = waited && isSettled ? 0 : table.connection.indexLagMs;
    // During a move, the wait also paces a client that repeats until done.
    const progress = await eraseGames(context, { room, player }, isMovingIn ? INDEX_LAG_MS : lagMs);
    // A move or an import that began meanwhile has begun a new epoch.
    const done = progress.done && !isMovingIn && (await loadRoom(table, room)).epoch === epoch;
    return { ...progress, done };
  },
});

export const forgetOnce: Operation<{ player: string }, Progress & { isRepeat?: true }> = {
  right: forget.right,
  async run(context, { retryKey, ...scope }) {
    const id = retryKey && idFor(scope, retryKey);
    const first = id && (await loadForgetting(context.table, id));
    if (first) return { ...first, isRepeat: true };
    const progress = await forget.run(context, scope);
    if (id) await saveForgetting(context.table, id, progress);
    return progress;
  },
};
