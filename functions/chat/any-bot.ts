// POST /chat, for a bot on a chat that has no adapter here, such as IRC or Twitch.
import * as z from 'zod/mini';
import { tidyName } from '../../lib/model/names.js';
import type { ChatAnswer } from '../../lib/model/types.js';
import { LANGUAGES, languageOf } from '../../lib/text/languages.js';
import { readInput } from '../shared/http/input.js';
import { json } from '../shared/http/response.js';
import { retryKeyOf } from '../shared/http/retry-key.js';
import type { Route } from '../shared/http/router.js';
import { homeRoom } from '../shared/operations/access.js';
import type { Declaration } from '../shared/operations/operation.js';
import { answer, gameAnswer, standingAnswer, tally } from '../shared/schemas/answers.js';
import * as field from '../shared/schemas/fields.js';
import { answerTurn, turnOf } from './answer.js';
import type { Message } from './commands/command.js';
import { COMMANDS } from './commands/list.js';
import { oneLine, replyText, type Style, shortened } from './reply.js';
import { isAttached } from './words.js';

/** A zero-width space after "@" or "<" keeps a name like "@everyone" from pinging in any chat. */
const unpinging = (text: string): string => text.replace(/@|<(?=[!#])/g, '$&\u200b');

/** IRC allows 512 bytes, of which the server takes some for the sender and the channel. */
const LINE_BYTES = 400;

function styleOf(prefix: string, isLine: boolean): Style {
  const start = prefix && !isAttached(prefix) ? `${prefix} ` : prefix;
  return {
    name: (text) => unpinging(isLine ? shortened(text, 20) : text),
    command: (words) => start + unpinging(words),
    link: (url) => url,
    ...(isLine && { maxBytes: LINE_BYTES }),
  };
}

/** JSON.parse rounds an integer above 2^53, perhaps to somebody else's id, so that is refused. */
const exactInteger = z.int('must be sent as text, being too large for a JSON number');

export const chat = {
  summary: 'Run a chat command',
  right: 'enter',
  input: () =>
    z.strictObject({
      text: z.string('must be text').check(z.describe('The command as typed. Empty text plays.')),
      player: z.union(
        [field.player, exactInteger],
        'must be an integer, or text of 1 to 64 characters without control characters',
      ),
      displayName: z.nullish(z.string('must be text').check(z.describe('Tidied to fit.'))),
      room: z.nullish(field.room),
      messageId: z.nullish(
        z.union(
          [field.idempotencyKey, exactInteger, z.literal('')],
          'must be an integer, or text of 1 to 255 characters',
        ),
      ),
      prefix: z.nullish(field.prefix),
      language: z.nullish(
        z
          .string('must be text')
          .check(
            z.describe(
              `One of ${LANGUAGES.join(', ')}, with any region. Any other gets the service's.`,
            ),
          ),
      ),
      style: z.nullish(
        field.choice(['line'], `Makes the reply one line of at most ${LINE_BYTES} bytes.`),
      ),
    }),
  output: answer<Omit<ChatAnswer, 'data'>>('ChatAnswer', () =>
    z.object({
      text: z.string(),
      game: z.nullable(gameAnswer),
      games: z.array(gameAnswer),
      command: z.nullable(z.enum(COMMANDS.map(({ name }) => name))),
      private: z.boolean(),
      gamesLeft: z.nullable(tally()),
      standingToday: z.nullable(standingAnswer),
      standingThisWeek: z.nullable(standingAnswer),
      data: z
        .nullable(z.looseObject({}))
        .check(z.describe("What the command's own route would answer.")),
    }),
  ),
  http: { method: 'POST', path: '/chat', errors: ['too_many_players', 'stats_pending'] },
  takesRetryKey: true,
} satisfies Declaration;

export const anyBotRoute: Route = {
  ...chat.http,
  right: chat.right,
  async handle(call) {
    const { text, player, displayName, room, messageId, prefix, style, language } = await readInput(
      call.request,
      chat,
    );
    const value = messageId?.toString();
    const message: Message = {
      text,
      prefix: prefix ?? undefined,
      language: languageOf(language ?? ''),
      player: String(player),
      room: room ?? homeRoom(call.caller),
      displayName: tidyName(displayName),
      retryKey: value ? { kind: 'message', value } : retryKeyOf(call.request),
    };
    const reply = await answerTurn(await turnOf(call, message, styleOf(prefix ?? '', !!style)));
    return json({
      text: style ? oneLine(reply, LINE_BYTES) : replyText(reply),
      game: reply.games?.at(-1) ?? null,
      games: reply.games ?? [],
      command: reply.command ?? null,
      private: reply.audience === 'caller',
      data: reply.data ?? null,
      gamesLeft: reply.gamesLeft ?? null,
      standingToday: reply.standingToday ?? null,
      standingThisWeek: reply.standingThisWeek ?? null,
    } satisfies Pick<ChatAnswer, keyof ChatAnswer>);
  },
};
