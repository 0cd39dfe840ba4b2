// The chat function's routes: a webhook for each platform, and POST /chat for any other bot.
import { type Platform, tidyName } from '../../lib/model/names.js';
import { ServiceError } from '../../lib/model/service-error.js';
import type { Call } from '../shared/http/call.js';
import { problem } from '../shared/http/problem.js';
import { empty, type HttpResponse } from '../shared/http/response.js';
import { ENVELOPE_LIMIT, type Route } from '../shared/http/router.js';
import type { Caller } from '../shared/operations/access.js';
import { moveRoom } from '../shared/operations/move-room.js';
import { perform } from '../shared/operations/operation.js';
import { REQUEST_BUDGET_MS } from '../shared/runtime/runtime.js';
import { answerTurn, turnOf } from './answer.js';
import { anyBotRoute } from './any-bot.js';
import { parseCommand } from './parse.js';
import type { Adapter, Delivery, Move } from './platforms/adapter.js';
import { discord } from './platforms/discord.js';
import { slackAdapter } from './platforms/slack.js';
import { postToSlack } from './platforms/slack-message.js';
import { telegram } from './platforms/telegram.js';
import { type Reply, toCaller } from './reply.js';

/** Slack and Discord wait 3 seconds. The rest is for the network and Slack's `response_url`. */
export const CHAT_BUDGET_MS = 1900;

const roomOf = (platform: Platform, placeId: string): string =>
  `${platform}:${placeId.toLowerCase()}`;

/** Moves a chat's games to its new id. Until that is done, a 503 makes the platform send again. */
async function followMove(
  call: Call,
  platform: Platform,
  { placeId, movedTo }: Move,
): Promise<HttpResponse> {
  const room = roomOf(platform, placeId);
  const caller: Caller = { kind: 'member', room, player: null };
  // No user is waiting for a reply, so the short chat deadline does not apply.
  const table = call.table.withTime(REQUEST_BUDGET_MS);
  const to = roomOf(platform, movedTo);
  if ((await perform({ ...call, caller, table }, moveRoom, { room, to })).done) return empty();
  const message = "The chat's games are still being moved. Send this again.";
  return problem(call.report(new ServiceError('move_pending', message)), call.request.id);
}

/** An error becomes a reply. On an HTTP error, a platform shows a vague message or resends. */
async function answerMember(
  call: Call,
  { platform, styleFor }: Adapter,
  delivery: Delivery,
): Promise<Reply> {
  const { text, placeId, userId, names, deliveryId, isPicked, overheardBy } = delivery;
  const room = roomOf(platform, placeId);
  const displayName = names.map(tidyName).find(Boolean) ?? null;
  const retryKey = deliveryId ? { kind: platform, value: deliveryId } : undefined;
  const caller: Caller = { kind: 'member', room, player: userId, isAlone: delivery.isAlone };
  const message = { text, room, player: userId, displayName, retryKey, isPicked, overheardBy };
  const turn = await turnOf({ ...call, caller }, message, styleFor(delivery));
  return answerTurn(turn).catch((error) => {
    const { code, message: inEnglish } = call.report(error);
    const sentences: Record<string, string> = turn.say.failures ?? {};
    const reason = sentences[code] ?? sentences.internal_error ?? inEnglish;
    const advice = parseCommand(text).command?.afterError?.(turn.say);
    return toCaller(reason, ...(advice ? [advice] : []));
  });
}

async function receive(call: Call, adapter: Adapter): Promise<HttpResponse> {
  const { platform } = adapter;
  const secret = await call.secret(platform);
  if (!secret) throw new ServiceError('not_found', `This service has no ${platform} secret set.`);
  if (!adapter.prove(call.request, secret)) {
    throw new ServiceError('unauthorized', 'The signature or secret is wrong, missing or too old.');
  }
  const delivery = adapter.read(call.request, secret);
  if ('statusCode' in delivery) return delivery;
  if ('movedTo' in delivery) return followMove(call, platform, delivery);
  return adapter.render(await answerMember(call, adapter, delivery), delivery, call);
}

/** Telegram backs off exponentially in an outage, but not if it is sent Retry-After. */
function withoutRetryAfter(response: HttpResponse): HttpResponse {
  const { 'retry-after': _, ...headers } = response.headers;
  return { ...response, headers };
}

const webhookRoute = (adapter: Adapter): Route => ({
  method: 'POST',
  path: `/chat/${adapter.platform}`,
  right: 'open',
  bodyLimit: ENVELOPE_LIMIT,
  handle: (call) =>
    receive(call, adapter).catch((error) =>
      withoutRetryAfter(problem(call.report(error), call.request.id)),
    ),
});

export function chatRoutes(sendToSlack = postToSlack): Route[] {
  return [anyBotRoute, ...[slackAdapter(sendToSlack), discord, telegram].map(webhookRoute)];
}
