import type { ApiMethods, BotCommand, UserFromGetMe, WebhookInfo } from '@grammyjs/types';
import { COMMANDS } from '../../functions/chat/commands/list.js';
import { DAILY_LIMIT } from '../../lib/model/periods.js';
import type { Catalogue } from '../../lib/text/english.js';
import { PlatformApi, secretFrom } from './platform-api.js';
import { storeSecretLines, type Target } from './target.js';

type Webhook = Parameters<ApiMethods<never>['setWebhook']>[0];

/**
 * Telegram hides these commands, and our replies, from the rest of a group. It also keeps commands
 * of these names from the group's other bots, so only those that need privacy are listed.
 */
const EPHEMERAL = ['link', 'forget'];

function menuIn({ menu, usage }: Catalogue): BotCommand[] {
  const commands = COMMANDS.map(({ name }): BotCommand => {
    const [form, meaning] = Object.entries(usage[name])[0] as [string, string];
    return {
      command: name,
      description: form === name ? meaning : menu.withWords(form, meaning),
      ...(EPHEMERAL.includes(name) && { is_ephemeral: true }),
    };
  });
  return [
    { command: 'craps', description: usage.play.play },
    { command: `play${DAILY_LIMIT}`, description: menu.playTen },
    ...commands,
  ];
}

/** Commands that are answered without being on the menu. */
const UNLISTED = ['start', ...COMMANDS.flatMap(({ aliases = [] }) => aliases)];

const listed = (commands: BotCommand[]): string =>
  commands.map(({ command }) => `/${command}`).join(', ');

/** Only its host, because many bots put their token in the webhook's path. */
const hostOf = (url: string): string => (URL.canParse(url) ? new URL(url).host : 'another address');

export async function setUpTelegram(
  target: Target & { replace?: boolean },
  base = 'https://api.telegram.org',
): Promise<string[]> {
  const token = secretFrom('TELEGRAM_BOT_TOKEN', target, /^\d+:[\w-]+$/, 'Get it from @BotFather.');
  const makeOne = 'Make one: export TELEGRAM_WEBHOOK_SECRET=$(openssl rand -hex 32)';
  const secret = secretFrom('TELEGRAM_WEBHOOK_SECRET', target, /^[\w-]{1,256}$/, makeOne);
  const api = new PlatformApi('Telegram', target, [token, secret]);
  const ask = async <Result>(method: string, body?: object): Promise<Result | undefined> =>
    (await api.call<{ result: Result }>(`${base}/bot${token}/${method}`, body))?.result;

  const url = `${target.url}/chat/telegram`;
  const username = (await ask<UserFromGetMe>('getMe'))?.username ?? '$TELEGRAM_BOT_USERNAME';
  const webhook = (await ask<WebhookInfo>('getWebhookInfo'))?.url;
  const ourMenu = menuIn(target.say);
  const menu = (await ask<BotCommand[]>('getMyCommands')) ?? [];
  const foreign = menu.filter(({ command }) => !ourMenu.some((ours) => ours.command === command));
  const isElsewhere = !!webhook && webhook !== url;
  if (isElsewhere && !target.replace) {
    throw new Error(
      `@${username} already has a webhook at ${hostOf(webhook)}, so nothing was changed. Use a bot of its own, or add --replace to take this one over.`,
    );
  }
  // A menu but no webhook suggests that another program polls this bot, which a webhook stops.
  const isOurMenu = ourMenu.every((ours) => menu.some(({ command }) => command === ours.command));
  const mayPoll = !webhook && menu.length > 0 && !isOurMenu;

  await ask('setWebhook', {
    url,
    secret_token: secret,
    allowed_updates: ['message'],
  } satisfies Webhook);
  await ask('setMyCommands', { commands: target.replace ? ourMenu : [...ourMenu, ...foreign] });

  const others = listed(foreign);
  const unanswered = listed(foreign.filter(({ command }) => !UNLISTED.includes(command)));
  return [
    ...api.transcript,
    ...(isElsewhere ? [`The webhook at ${hostOf(webhook)} is replaced.`] : []),
    ...(mayPoll
      ? [
          `This bot already had a menu (${listed(menu)}). If another program polls it, the webhook stops that program's messages, until Telegram's deleteWebhook is called.`,
        ]
      : []),
    ...(others && target.replace ? [`These are taken off the menu: ${others}.`] : []),
    ...(unanswered && !target.replace
      ? [
          `These stay on the menu, but Passline does not answer them: ${unanswered}. --replace removes them.`,
        ]
      : []),
    target.dryRun ? 'Then:' : 'The webhook and the commands are set. Now:',
    "1. In this same shell, store the bot's name with the secret:",
    ...storeSecretLines(target, 'telegram', {
      value: `${username}:$TELEGRAM_WEBHOOK_SECRET`,
      localVariables: `TELEGRAM_BOT_USERNAME (${username}), TELEGRAM_WEBHOOK_SECRET`,
    }),
    `2. Send /craps to the bot or, in a group, /craps@${username}. A new secret takes up to a minute to apply.`,
  ];
}
