// An assistant that asks for a name instead of an id would report "no games" as a fact. The note goes
// into the answer itself, since some clients show a model nothing but `structuredContent`.
import * as z from 'zod/mini';
import { namesakeNote } from '../../lib/text/namesakes.js';
import type { Call } from '../shared/http/call.js';
import { findPlayers } from '../shared/operations/find-players.js';
import { perform } from '../shared/operations/operation.js';

/** `output` is an object's schema, made by `answer`. */
export function allowingNote(output: z.ZodMiniType): z.ZodMiniObject {
  const fields = (output as z.ZodMiniLazy<z.ZodMiniObject>).def.getter();
  const purpose = 'Says that "player" seems to be a name, and gives the ids to ask for instead.';
  return z.extend(fields, { note: z.optional(z.string().check(z.describe(purpose))) });
}

/** The answer, with a note if it is stats, a list or a board that has no game of the player. */
export async function withNote(
  call: Call,
  { room, player }: { room?: string; player?: string },
  answer: { games?: number | unknown[]; standing?: unknown },
): Promise<object> {
  const { games, standing } = answer;
  const isEmpty = standing === null || (Array.isArray(games) ? games.length : games) === 0;
  if (!player || !isEmpty) return answer;
  // The answer is whole without the note, so it waits for only a share of the time.
  const hurried = { ...call, table: call.table.withShareOfTime(0.25) };
  const found = await perform(hurried, findPlayers, { room, name: player }).catch(() => undefined);
  const note = found && namesakeNote(player, found);
  return note ? { note, ...answer } : answer;
}
