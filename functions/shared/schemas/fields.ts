// The fields of requests. One definition validates a field, words its error, and describes it to
// OpenAPI and MCP.

import * as z from 'zod/mini';
import { MOST_DAYS } from '../../../lib/model/day-range.js';
import { readInstant } from '../../../lib/model/instant.js';
import { MOST_ROWS } from '../../../lib/model/limits.js';
import { DEFAULT_ROOM, isName, MAX_NAME_LENGTH, ROOM_NAME } from '../../../lib/model/names.js';

type TextField = z.ZodMiniType<string, string>;

/** A text field. `read` returns the cleaned value, or undefined if the text breaks `rule`. */
function textField(
  rule: string,
  read: (text: string) => string | undefined,
  { purpose, ...keywords }: { purpose: string; [keyword: string]: unknown },
): TextField {
  const message = `must be ${rule}`;
  // Lazily, so that a cold start builds only the fields that its request has.
  return z.lazy(() =>
    z.pipe(
      z.string(message).check(z.meta({ description: `${purpose}: ${rule}.`, ...keywords })),
      z.transform((input, context) => {
        const clean = read(input);
        if (clean === undefined) context.issues.push({ code: 'custom', message, input });
        return clean ?? z.NEVER;
      }),
    ),
  );
}

function nameField(purpose: string): TextField {
  return textField(
    `text of 1 to ${MAX_NAME_LENGTH} characters, without control characters`,
    (text) => (isName(text.trim()) ? text.trim() : undefined),
    { purpose, minLength: 1, maxLength: MAX_NAME_LENGTH },
  );
}

/** A field for opaque text, such as a cursor, which is neither trimmed nor case-folded. */
function tokenField(purpose: string, maxLength: number): TextField {
  const fits = (text: string): boolean =>
    text !== '' && [...text].length <= maxLength && !/\p{Cs}/u.test(text);
  return textField(
    `text of 1 to ${maxLength} characters`,
    (text) => (fits(text) ? text : undefined),
    { purpose, minLength: 1, maxLength },
  );
}

const TIME_RULE = 'a real ISO 8601 date or time, such as 2026-12-25 or 2026-12-25T08:00+01:00';

/** A time that is stored, and so is in UTC unless it gives an offset. */
export const instantField = (purpose: string): TextField =>
  textField(TIME_RULE, readInstant, { purpose });

/** A time in a query. It stays as typed, for its operation to read in the service's zone. */
const askedTime = (what: string): TextField =>
  textField(TIME_RULE, (text) => readInstant(text) && text, {
    purpose: `${what} (in the service's time zone, unless it gives an offset)`,
  });

const askedDay = (what: string): TextField =>
  textField('a real date, such as 2026-12-25', (text) => readInstant(text) && text, {
    purpose: `${what} (in the service's time zone)`,
  });

const roomField = (purpose: string): TextField =>
  textField(
    '1 to 64 ASCII letters, digits, "-" or "_"',
    (text) => (ROOM_NAME.test(text.trim()) ? text.trim().toLowerCase() : undefined),
    { purpose, minLength: 1 },
  );

export const room = roomField(`The room, by default "${DEFAULT_ROOM}" or a room key's own`);
export const targetRoom = roomField('The room that gets the games, beside any that it has');
export const player = nameField('The player, whatever the letter case');
export const displayName = nameField('What people are shown when "player" is an id');
export const prefix = textField(
  'text of 1 to 32 bytes, without control characters or double quotes',
  (text) =>
    /^[^"]+$/.test(text) && isName(text.trim()) && Buffer.byteLength(text.trim()) <= 32
      ? text.trim()
      : undefined,
  { purpose: 'What a command begins with in this chat, such as "/dice" or "!"', minLength: 1 },
);
export const since = askedTime('Games from this moment on');
export const until = askedTime('Games before this moment');
export const date = askedTime('Any moment in the period, by default now');
export const firstDay = askedDay('The first day, in place of a period');
export const dayAfterLast = askedDay(`The day after the last, up to ${MOST_DAYS} days on`);
export const cursor = tokenField('The "nextCursor" of the page before', 255);
export const idempotencyKey = tokenField('A repeat with this key gets the first answer again', 255);
export const commitment = tokenField('The id of an unused commitment', 128);
export const clientSeed = tokenField('Fresh and random, chosen after seeing the hash', 128);

const LIMIT_RULE = `must be a whole number from 1 to ${MOST_ROWS}`;

export const limit = (purpose = 'How many a page, by default 20.'): z.ZodMiniType<number> =>
  z.pipe(
    z.transform((value) => (typeof value === 'string' && /^ *\d+ *$/.test(value) ? +value : value)),
    z
      .int(LIMIT_RULE)
      .check(z.gte(1, LIMIT_RULE), z.lte(MOST_ROWS, LIMIT_RULE), z.describe(purpose)),
  );

export function choice<Word extends string>(
  words: readonly Word[],
  purpose: string,
): z.ZodMiniType<Word> {
  return z.pipe(
    z.transform((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value)),
    z.enum(words, `must be one of ${words.join(', ')}`).check(z.describe(purpose)),
  );
}

export const scope = { room: z.optional(room), player: z.optional(player) };

export const noFields = (): z.ZodMiniObject & z.ZodMiniType<object> => z.strictObject({});
