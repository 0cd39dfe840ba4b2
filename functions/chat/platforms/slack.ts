import { createHmac } from 'node:crypto';
import * as z from 'zod/mini';
import { invalidRequest } from '../../../lib/model/service-error.js';
import { parseJson } from '../../shared/http/body.js';
import type { HttpRequest } from '../../shared/http/request.js';
import { empty, type HttpResponse, json } from '../../shared/http/response.js';
import { sameSecret } from '../../shared/operations/same-secret.js';
import { validate } from '../../shared/schemas/validate.js';
import { escapeEntities, textOfButton } from '../reply.js';
import { type Adapter, anyName, type Delivery, platformId } from './adapter.js';
import { type postToSlack, slackMessage } from './slack-message.js';

interface SlackDelivery extends Delivery {
  /** A button cannot be answered in the response, only through this address. */
  responseUrl?: string;
}

const WINDOW_SECONDS = 300;
const SECTION_LENGTH = 3000;
/** Extra time for posting to `response_url`: what `CHAT_BUDGET_MS` leaves of Slack's 3 seconds. */
const SEND_RESERVE_MS = 900;
const SLACK_HOOK = /^https:\/\/hooks\.(slack|slack-gov)\.com\//;

const idOrNone = z.nullish(z.union([platformId, z.literal('')]));

const slashCommand = z.lazy(() =>
  z.object({
    text: z.optional(z.string()),
    user_id: platformId,
    user_name: anyName,
    team_id: idOrNone,
    enterprise_id: idOrNone,
    trigger_id: z.optional(z.string()),
  }),
);

const anyPress = z.lazy(() =>
  z.object({
    type: z.literal('block_actions'),
    actions: z.tuple([z.object({ action_id: z.string() })]),
  }),
);

const buttonPress = z.lazy(() =>
  z.object({
    user: z.object({ id: platformId, username: anyName, name: anyName, team_id: idOrNone }),
    team: z.nullish(z.object({ id: idOrNone, enterprise_id: idOrNone })),
    enterprise: z.nullish(z.object({ id: idOrNone })),
    trigger_id: z.optional(z.string()),
    response_url: z.string().check(z.regex(SLACK_HOOK, "must be on Slack's own hosts")),
  }),
);

function isSigned({ headers, body }: HttpRequest, secret: string): boolean {
  const timestamp = headers['x-slack-request-timestamp'] ?? '';
  const signature = createHmac('sha256', secret)
    .update(`v0:${timestamp}:`)
    .update(body)
    .digest('hex');
  const isFresh = Math.abs(Date.now() / 1000 - Number(timestamp)) <= WINDOW_SECONDS;
  return isFresh && sameSecret(headers['x-slack-signature'], `v0=${signature}`);
}

/** The first id that is set. Pass the enterprise's first: in Enterprise Grid, team ids vary. */
function workspaceOf(...ids: (string | null | undefined)[]): string {
  const id = ids.find(Boolean);
  if (!id) throw invalidRequest('The request names no team or enterprise.');
  return id;
}

function readCommand(form: URLSearchParams): SlackDelivery {
  const command = validate(slashCommand, Object.fromEntries(form));
  return {
    text: (command.text ?? '').replaceAll('&amp;', '&'),
    placeId: workspaceOf(command.enterprise_id, command.team_id),
    userId: command.user_id,
    names: [command.user_name],
    deliveryId: command.trigger_id,
  };
}

function readInteraction(payload: unknown): SlackDelivery | HttpResponse {
  const pressed = anyPress.safeParse(payload).data?.actions[0].action_id;
  const text = textOfButton(pressed);
  if (!text) return empty();
  const { user, team, enterprise, trigger_id, response_url } = validate(buttonPress, payload);
  return {
    text,
    placeId: workspaceOf(enterprise?.id, team?.enterprise_id, team?.id, user.team_id),
    userId: user.id,
    names: [user.username, user.name],
    deliveryId: trigger_id,
    responseUrl: response_url,
  };
}

const formOf = ({ body }: HttpRequest): URLSearchParams => new URLSearchParams(body.toString());

/** Slack checks our TLS certificate with an `ssl_check` request, which may be unsigned. */
const isProbe = (form: URLSearchParams): boolean => form.get('ssl_check') === '1';

export const slackAdapter = (send: typeof postToSlack): Adapter<SlackDelivery> => ({
  platform: 'slack',
  styleFor: () => ({
    name: escapeEntities,
    command: (words) => `/craps ${escapeEntities(words)}`,
    link: (url) => `<${escapeEntities(url)}>`,
    mention: (id) => `<@${id}>`,
    maxLength: SECTION_LENGTH,
  }),
  prove: (request, secret) => isSigned(request, secret) || isProbe(formOf(request)),
  read(request) {
    const form = formOf(request);
    if (isProbe(form)) return empty();
    const payload = form.get('payload');
    return payload === null ? readCommand(form) : readInteraction(parseJson(payload));
  },
  async render(reply, { responseUrl }, call) {
    if (!responseUrl) return json(slackMessage(reply));
    const limitMs = call.table.deadline.timeLeft() + SEND_RESERVE_MS;
    await send(responseUrl, slackMessage(reply), limitMs).catch((error) => call.report(error));
    return empty();
  },
});
