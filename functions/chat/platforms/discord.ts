import { createPublicKey, verify } from 'node:crypto';
import type {
  APIActionRowComponent,
  APIButtonComponent,
  APIInteractionResponse,
  InteractionType,
} from 'discord-api-types/v10';
import * as z from 'zod/mini';
import { invalidRequest } from '../../../lib/model/service-error.js';
import { parseJson } from '../../shared/http/body.js';
import type { HttpRequest } from '../../shared/http/request.js';
import { json } from '../../shared/http/response.js';
import { validate } from '../../shared/schemas/validate.js';
import { codeBlock, type Reply, replyText, type Style, textOfButton } from '../reply.js';
import { type Adapter, anyName, platformId } from './adapter.js';
import { textOfOptions, usageOf, withOptions } from './discord-options.js';

// These values are written out so that discord-api-types is needed for its types alone.
const PING: InteractionType.Ping = 1;
const COMMAND: InteractionType.ApplicationCommand = 2;
const BUTTON_PRESS: InteractionType.MessageComponent = 3;
const PONG: APIInteractionResponse = { type: 1 };
const NEW_MESSAGE = 4;
const EPHEMERAL = 64;

/** An Ed25519 public key in hex. No signature matches a key of any other shape. */
export const DISCORD_KEY = /^[0-9a-f]{64}$/i;

/** An interaction's own token lasts this long, so no real request is older. */
const STALE_MS = 15 * 60_000;

const PRIMARY = 1;
const DANGER = 4;
const CONFIRM = 'confirm ';

function row(
  style: typeof PRIMARY | typeof DANGER,
  buttons: { id: string; label: string }[],
): APIActionRowComponent<APIButtonComponent>[] {
  const components = buttons.map(
    ({ id, label }): APIButtonComponent => ({ type: 2, style, label, custom_id: id }),
  );
  return [{ type: 1, components }];
}

const user = z.object({ id: platformId, username: anyName, global_name: anyName });
const interaction = z.lazy(() =>
  z.object({
    type: z.literal([COMMAND, BUTTON_PRESS], 'must be a ping, a command or a button press'),
    id: z.string(),
    guild_id: z.nullish(platformId),
    channel_id: z.nullish(platformId),
    channel: z.nullish(z.object({ id: platformId })),
    member: z.nullish(z.object({ user, nick: anyName })),
    user: z.nullish(user),
    data: z.object({
      name: z.optional(z.string()),
      custom_id: z.optional(z.string()),
      options: z.optional(
        z.array(
          z.object({ name: z.string(), value: z.optional(z.union([z.string(), z.number()])) }),
        ),
      ),
    }),
  }),
);

/** Discord does not document the timestamp's form, so one that is not understood is let through. */
function isStale(timestamp: string): boolean {
  const number = Number(timestamp);
  const signedAt = Number.isNaN(number)
    ? Date.parse(timestamp)
    : number < 1e11
      ? 1000 * number
      : number;
  return Math.abs(Date.now() - signedAt) > STALE_MS;
}

function isSigned({ headers, body }: HttpRequest, publicKey: string): boolean {
  const signature = headers['x-signature-ed25519'] ?? '';
  const timestamp = headers['x-signature-timestamp'];
  const isWellFormed = /^[0-9a-f]{128}$/i.test(signature) && DISCORD_KEY.test(publicKey);
  if (!timestamp || isStale(timestamp) || !isWellFormed) return false;
  const x = Buffer.from(publicKey, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  const signed = Buffer.concat([Buffer.from(timestamp), body]);
  return verify(null, signed, key, Buffer.from(signature, 'hex'));
}

function commandText({ type, data }: z.output<typeof interaction>): string {
  if (type === COMMAND) return data.name === 'craps' ? textOfOptions(data.options ?? []) : 'help';
  const pressed = data.custom_id ?? '';
  const confirmed = pressed.startsWith(CONFIRM) && usageOf(pressed.slice(CONFIRM.length));
  return confirmed || textOfButton(pressed) || 'help';
}

/** Escapes every mark that could format, mention or link. */
const escaped = (text: string): string => text.replace(/[\\*_~|`[\]<>#]|:(?=\/)/g, '\\$&');

const STYLE: Style = {
  name: (name) => `**${escaped(name)}**`,
  command: (words) => escaped(withOptions(words)),
  isPicking: true,
  // The brackets keep Discord from fetching a preview.
  link: (url) => `<${url}>`,
  maxLength: 2000,
};

/** Markdown would take ranks for a list, and show 1, 1, 1 as 1, 2, 3. */
const keepNumber = (line: string): string => line.replace(/^(\d+)\./, '$1\\.');

function discordMessage(reply: Reply): APIInteractionResponse {
  const { command, audience, lines, buttons, confirmWith } = reply;
  return {
    type: NEW_MESSAGE,
    data: {
      content: replyText({ ...reply, lines: lines.map(keepNumber) }, codeBlock),
      allowed_mentions: { parse: [] },
      ...(audience === 'caller' && { flags: EPHEMERAL }),
      ...(buttons && { components: row(PRIMARY, buttons) }),
      ...(confirmWith && {
        components: row(DANGER, [{ id: CONFIRM + command, label: confirmWith }]),
      }),
    },
  };
}

export const discord: Adapter = {
  platform: 'discord',
  styleFor: () => STYLE,
  prove: isSigned,
  read({ body }) {
    const payload = parseJson(body.toString());
    if ((payload as { type?: unknown } | null)?.type === PING) return json(PONG);

    const sent = validate(interaction, payload);
    const caller = sent.member?.user ?? sent.user;
    const placeId = sent.guild_id ?? sent.channel_id ?? sent.channel?.id;
    if (!caller || !placeId) throw invalidRequest('The interaction names no user or no place.');
    const names = [sent.member?.nick, caller.global_name, caller.username];
    return {
      text: commandText(sent),
      placeId,
      userId: caller.id,
      names,
      deliveryId: sent.id,
      isAlone: !sent.guild_id,
      isPicked: sent.type === COMMAND,
    };
  },
  render: (reply) => json(discordMessage(reply)),
};
