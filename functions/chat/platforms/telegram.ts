import type { ApiMethods } from '@grammyjs/types';
import * as z from 'zod/mini';
import { jsonObjectIn } from '../../../lib/model/json.js';
import { DAILY_LIMIT } from '../../../lib/model/periods.js';
import { empty, json } from '../../shared/http/response.js';
import { sameSecret } from '../../shared/operations/same-secret.js';
import { parseCommand } from '../parse.js';
import { escapeEntities, type Reply, replyText } from '../reply.js';
import { BOT_NAME, lineOf, wordsOf } from '../words.js';
import { type Adapter, anyName, type Delivery, type Move } from './adapter.js';

type SendMessage = { method: 'sendMessage' } & Parameters<ApiMethods<never>['sendMessage']>[0];

const optionalId = z.optional(z.int());

const updateSchema = z.lazy(() =>
  z.object({
    update_id: z.catch(optionalId, undefined),
    message: z.object({
      message_id: z.int(),
      ephemeral_message_id: optionalId,
      text: z.optional(z.string()),
      entities: z.catch(
        z.optional(
          z.array(
            z.object({
              type: z.string(),
              offset: z.int(),
              length: z.int(),
              user: z.optional(z.object({ id: z.int() })),
            }),
          ),
        ),
        undefined,
      ),
      chat: z.object({ id: z.int(), type: z.optional(z.string()) }),
      from: z.optional(
        z.object({ id: z.int(), first_name: anyName, last_name: anyName, username: anyName }),
      ),
      sender_chat: z.optional(z.unknown()),
      forward_origin: z.optional(z.unknown()),
      is_topic_message: z.optional(z.boolean()),
      message_thread_id: optionalId,
      direct_messages_topic: z.optional(z.object({ topic_id: z.int() })),
      migrate_to_chat_id: optionalId,
      migrate_from_chat_id: optionalId,
    }),
  }),
);
type Update = z.output<typeof updateSchema>;
type Message = Update['message'];

/** When a group becomes a supergroup, each of the two chats gets a message that names the other. */
function moveIn({
  chat,
  migrate_from_chat_id: from = chat.id,
  migrate_to_chat_id: to = chat.id,
}: Message): Move | undefined {
  return from === to ? undefined : { placeId: String(from), movedTo: String(to) };
}

const QUOTING = ['code', 'pre', 'blockquote', 'expandable_blockquote', 'strikethrough'];

/** True if the command is forwarded, or its entities mark it as a quote, code or struck out. */
function isQuoted({ text = '', entities = [], forward_origin }: Message): boolean {
  const start = text.search(/[/a-z]/i);
  const covering = entities.filter(
    ({ offset, length }) => offset <= start && start < offset + length,
  );
  return !!forward_origin || covering.some(({ type }) => QUOTING.includes(type));
}

/** An ephemeral command is seen only by its sender and by one bot, so it is always meant for us. */
const isEphemeral = (message: Message): boolean => message.ephemeral_message_id !== undefined;

const isPrivate = ({ chat }: Message): boolean => chat.type === 'private';

const isOneToOne = (message: Message): boolean =>
  isPrivate(message) || !!message.direct_messages_topic;

function overheardBy(message: Message): Delivery['overheardBy'] {
  if (message.direct_messages_topic) return 'administrators';
  return isPrivate(message) || (isEphemeral(message) && message.from) ? undefined : 'group';
}

/** Commands of ours that moderation, levelling and quiz bots commonly have too. */
const OTHER_BOTS_WORDS = /^\/(rules|rank|me|again|\d+)$/;

/** A member without a username is mentioned by their name, and the id comes beside the text. */
function withMention({ text = '', entities = [] }: Message): string {
  const {
    user,
    offset = 0,
    length = 0,
  } = entities.find(({ type }) => type === 'text_mention') ?? {};
  return user ? `${text.slice(0, offset)}<@${user.id}>${text.slice(offset + length)}` : text;
}

/** A private chat's commands need no slash. Talk such as "10 more days" is only told how to play. */
function withSlash(line: string): string {
  const { command, argument, isLoose } = parseCommand(`/${line}`);
  const isTalk = !/^[a-z]/.test(line) || (isLoose && argument === null);
  return isTalk && command?.name === 'play' ? 'help play' : `/${line}`;
}

/** The command in a message. Undefined for ordinary talk, or for what may be another bot's. */
function commandText(message: Message, botUsername: string): string | undefined {
  const line = lineOf(withMention(message));
  if (!line || isQuoted(message)) return undefined;
  if (!line.startsWith('/')) return isPrivate(message) ? withSlash(line) : undefined;
  const command = line.replace(/@[\w-]+/g, (name) => (name === `@${botUsername}` ? '' : name));
  const [first = '', ...rest] = wordsOf(command);
  // An "@" that is still in the first word names another bot.
  if (!/^\/\w+$/.test(first)) return undefined;

  const isForUs = isOneToOne(message) || command !== line;
  // Words after /start come from a t.me link. In a group, ours would arrive as /start@OurBot.
  if (first === '/start') return isForUs || rest.length === 0 ? 'help' : undefined;
  if (isForUs) return command;
  if (rest.some((word) => BOT_NAME.test(word))) return undefined;
  if (['/craps', `/play${DAILY_LIMIT}`].includes(first) || isEphemeral(message)) return command;
  // Other bots have a /play or a /roll too, so in a group only our exact commands are taken as ours.
  const parsed = parseCommand(command);
  const isExact = parsed.command && !parsed.isLoose && !rest.includes('please');
  return isExact && !OTHER_BOTS_WORDS.test(first) ? command : undefined;
}

function addressOf(asked: Message): Omit<SendMessage, 'method' | 'text'> {
  const { chat, from, message_id, ephemeral_message_id } = asked;
  return {
    chat_id: chat.id,
    // Ordinary reply threads have an id too, but sendMessage takes only a forum topic's.
    ...(asked.is_topic_message &&
      !asked.direct_messages_topic && { message_thread_id: asked.message_thread_id }),
    direct_messages_topic_id: asked.direct_messages_topic?.topic_id,
    ...(message_id !== 0 && {
      reply_parameters: { message_id, allow_sending_without_reply: true },
    }),
    // A command that only its sender saw gets a reply that only they see.
    ...(from &&
      ephemeral_message_id !== undefined && {
        reply_parameters: { ephemeral_message_id },
        ephemeral_message_parameters: { receiver_user_id: from.id },
      }),
  };
}

function telegramMessage(reply: Reply, asked: Message): SendMessage {
  return {
    method: 'sendMessage',
    ...addressOf(asked),
    parse_mode: 'HTML',
    link_preview_options: { is_disabled: true },
    text: replyText(reply, (scores) => `<pre>${scores.join('\n')}</pre>`),
  };
}

/** The stored value is "BotUsername:secret". Neither part can hold a colon. */
function partsOf(stored: string): { secret: string | undefined; botUsername: string } {
  const [secret, typedName = ''] = stored.split(':').reverse();
  return { secret, botUsername: typedName.replace('@', '').toLowerCase() };
}

/** The retry key. Telegram may reuse an `update_id`, so it serves only when `message_id` is 0. */
function deliveryIdOf({ update_id, message }: Update, botUsername: string): string | undefined {
  // The bot's name is included because a private chat's message ids start again with a new bot.
  // A channel's direct messages share that chat's room, but are numbered apart from it.
  const sequence = message.direct_messages_topic
    ? `${botUsername} ${message.chat.id}`
    : botUsername;
  if (message.message_id !== 0) return `${sequence} ${message.message_id}`;
  return update_id === undefined ? undefined : `${botUsername} update ${update_id}`;
}

/** In code, Telegram makes no mention or link of a name, and a tap copies a command whole. */
const asCode = (text: string): string => `<code>${escapeEntities(text)}</code>`;

export const telegram: Adapter<Delivery & { message: Message; botUsername: string }> = {
  platform: 'telegram',
  styleFor({ message, botUsername }) {
    // In a group, only a command with the bot's name is sure to reach it.
    const suffix = botUsername && !isOneToOne(message) ? `@${botUsername}` : '';
    function command(words: string): string {
      const spelt = words.replace(/^play (?=\d+$)/, 'play').replace(/^\w+/, `/$&${suffix}`);
      // A tap sends a command that is plain text, but none of the words after it.
      return spelt.includes(' ') ? asCode(spelt) : spelt;
    }
    return { name: asCode, command, link: escapeEntities, maxLength: 4096 };
  },
  prove: ({ headers }, stored) =>
    sameSecret(headers['x-telegram-bot-api-secret-token'], partsOf(stored).secret),
  read({ body }, stored) {
    const { botUsername } = partsOf(stored);
    // Edits, and all other updates that are no new message, do not fit the schema.
    const update = updateSchema.safeParse(jsonObjectIn(body.toString())).data;
    // Telegram resends an update until it gets a 2xx, and holds back the chat's later ones.
    if (!update) return empty();
    const { message } = update;
    const text = commandText(message, botUsername) ?? (isEphemeral(message) ? 'help' : undefined);
    if (text === undefined) return moveIn(message) ?? empty();

    // Anonymous senders all share one made-up `from`.
    const from = message.sender_chat ? undefined : message.from;
    // A channel's direct messages are one chat for all subscribers, so each gets their own room.
    const place = message.direct_messages_topic ? from : message.chat;
    if (!place) return empty();
    return {
      text,
      placeId: String(place.id),
      userId: from ? String(from.id) : null,
      names: [[from?.first_name, from?.last_name].join(' '), from?.username],
      deliveryId: deliveryIdOf(update, botUsername),
      overheardBy: overheardBy(message),
      message,
      botUsername,
    };
  },
  render: (reply, { message }) => json(telegramMessage(reply, message)),
};
