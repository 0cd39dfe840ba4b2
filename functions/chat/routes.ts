import type { Route } from '../shared/http/router.js';
import { anyBotRoute } from './any-bot.js';
import { discord } from './platforms/discord.js';
import { slackAdapter } from './platforms/slack.js';
import { postToSlack } from './platforms/slack-message.js';
import { telegram } from './platforms/telegram.js';
import { webhookRoute } from './webhook.js';

/** Slack and Discord wait 3 seconds. The rest is for the network and Slack's `response_url`. */
export const CHAT_BUDGET_MS = 1900;

export function chatRoutes(sendToSlack = postToSlack): Route[] {
  return [anyBotRoute, ...[slackAdapter(sendToSlack), discord, telegram].map(webhookRoute)];
}
