import type {
  APIApplication,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { CHOICES } from '../../functions/chat/platforms/discord-options.js';
import { MOST_ROWS } from '../../lib/model/limits.js';
import { VERSION } from '../../lib/model/version.js';
import { PERIOD_WORDS } from '../../lib/text/board-words.js';
import type { Catalogue } from '../../lib/text/english.js';
import { PlatformApi, secretFrom } from './platform-api.js';
import { storeSecretLines, type Target } from './target.js';

const IN_SERVERS = 0;
const IN_DIRECT_MESSAGES = 1;
const STRING_OPTION = 3;
const INTEGER_OPTION = 4;

/** Options rather than subcommands, because a command with subcommands cannot be run bare. */
export function crapsCommand({ menu }: Catalogue): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const option = (name: 'command' | 'count' | 'period' | 'date' | 'words') =>
    ({ type: STRING_OPTION, name, description: menu[name] }) as const;
  const periods = [...PERIOD_WORDS.keys()].map((name) => ({ name, value: name }));
  return {
    name: 'craps',
    description: menu.craps,
    contexts: [IN_SERVERS, IN_DIRECT_MESSAGES],
    options: [
      { ...option('command'), choices: CHOICES },
      { ...option('count'), type: INTEGER_OPTION, min_value: 1, max_value: MOST_ROWS },
      { ...option('period'), choices: periods },
      option('date'),
      option('words'),
    ],
  };
}

export async function setUpDiscord(
  target: Target,
  base = 'https://discord.com/api/v10',
): Promise<string[]> {
  const where = 'Copy the token from the Bot page of your application in the Developer Portal.';
  const token = secretFrom('DISCORD_BOT_TOKEN', target, /^[\w.-]+$/, where);
  const api = new PlatformApi('Discord', target, [token], {
    authorization: `Bot ${token}`,
    'user-agent': `DiscordBot (${target.url}, ${VERSION})`,
  });

  const application = await api.call<APIApplication>(`${base}/applications/@me`);
  const id = application?.id ?? 'APPLICATION_ID';
  const publicKey = application?.verify_key ?? '$DISCORD_PUBLIC_KEY';
  // A POST adds or updates this one command. A PUT would remove the application's others.
  await api.call(`${base}/applications/${id}/commands`, crapsCommand(target.say));

  return [
    ...api.transcript,
    target.dryRun ? 'Then, in this order:' : '/craps is registered. Now, in this order:',
    "1. Store the application's public key:",
    ...storeSecretLines(target, 'discord', {
      value: publicKey,
      localVariables: `DISCORD_PUBLIC_KEY (${publicKey})`,
    }),
    '2. Wait a minute for it to apply: Discord checks a signature when the endpoint is saved.',
    `3. At https://discord.com/developers/applications/${id}/information, set Interactions Endpoint URL to`,
    `   ${target.url}/chat/discord`,
    '4. Add the bot to a server, then type /craps there or in a direct message to it:',
    `   https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands`,
  ];
}
