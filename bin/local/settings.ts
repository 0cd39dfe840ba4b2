import { DISCORD_KEY } from '../../functions/chat/platforms/discord.js';
import type { SecretName } from '../../functions/shared/runtime/runtime.js';
import { readSettings, type Settings } from '../../functions/shared/runtime/settings.js';
import { quoted } from '../../functions/shared/schemas/validate.js';
import { isLoopback, serviceUrl } from '../../lib/client/service-url.js';
import { timeZoneNamed } from '../../lib/model/time-zone.js';
import { pathOf } from '../files.js';
import { hasHadKey, KEY_OR_PUBLIC } from './open-by-default.js';
import { settingValue } from './setting-value.js';

export const VARIABLES = [
  'PORT',
  'HOST',
  'DATA_DIR',
  'ACCESS',
  'TIME_ZONE',
  'KEEP_DAYS',
  'CHAT_LANGUAGE',
  'PUBLIC_URL',
  'API_KEY',
  'SLACK_SIGNING_SECRET',
  'DISCORD_PUBLIC_KEY',
  'TELEGRAM_WEBHOOK_SECRET',
  'TELEGRAM_BOT_USERNAME',
] as const;

export interface LocalSettings extends Settings {
  host: string;
  port: number;
  dataFolder: string;
  /** True when the service is public only because nothing says otherwise. */
  isOpenByDefault: boolean;
  secrets: Partial<Record<SecretName, string>>;
  warnings: string[];
}

/** The environment wins over the file. A variable that is empty counts as not set. */
export function readLocalSettings(
  environment: NodeJS.ProcessEnv,
  file?: NodeJS.ProcessEnv,
): LocalSettings {
  function read(name: (typeof VARIABLES)[number]): string | undefined {
    const given = environment[name]?.trim() ?? '';
    // Docker's --env-file and cmd.exe pass on all that was typed.
    if (settingValue(given) !== given)
      throw new Error(
        `${name} in the environment has quotes, a comment or words for a shell in it. Give the value alone or, if they belong to it, put it in single quotes in a settings file.`,
      );
    return given || file?.[name]?.trim() || undefined;
  }
  const apiKey = read('API_KEY');
  const publicUrl = read('PUBLIC_URL');

  const port = read('PORT') ?? '3000';
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`PORT must be a number from 0 to 65535, not ${quoted(port)}.`);
  }
  const settings = readSettings(
    {
      ACCESS: read('ACCESS') ?? (apiKey ? 'private' : 'public'),
      TIME_ZONE: read('TIME_ZONE'),
      KEEP_DAYS: read('KEEP_DAYS'),
      CHAT_LANGUAGE: read('CHAT_LANGUAGE'),
      PUBLIC_URL: publicUrl && serviceUrl(publicUrl, 'PUBLIC_URL'),
    },
    ({ name }) => timeZoneNamed(name),
  );
  const host = read('HOST')?.replace(/^\[(.*)\]$/, '$1') ?? '127.0.0.1';
  const dataFolder = pathOf(read('DATA_DIR') ?? '.passline');
  const isOpenByDefault = !apiKey && !read('ACCESS');
  const whyNotOpen = [
    !isLoopback(host) && `HOST ${quoted(host)} is beyond loopback`,
    file && 'A settings file was read, and it has no API_KEY',
    hasHadKey(dataFolder) && `The data folder ${dataFolder} has had a key`,
  ].find(Boolean);
  if (isOpenByDefault && whyNotOpen) throw new Error(`${whyNotOpen}: ${KEY_OR_PUBLIC}.`);
  if (settings.access === 'private' && !apiKey)
    throw new Error('ACCESS is private, so set API_KEY.');
  if (apiKey && !/^[ -~]+$/.test(apiKey)) {
    throw new Error('API_KEY must be printable ASCII, since it travels in a header.');
  }
  const discord = read('DISCORD_PUBLIC_KEY');
  const telegram = read('TELEGRAM_WEBHOOK_SECRET');
  const botUsername = read('TELEGRAM_BOT_USERNAME');
  if (telegram?.includes(':')) {
    throw new Error('TELEGRAM_WEBHOOK_SECRET cannot hold a colon. It is not the bot token.');
  }

  const warnings = [
    discord &&
      !DISCORD_KEY.test(discord) &&
      'DISCORD_PUBLIC_KEY is not 64 hex digits: no signature will match.',
    telegram && !botUsername && 'TELEGRAM_BOT_USERNAME is not set: /craps@YourBot will be ignored.',
  ];
  return {
    ...settings,
    host,
    port: Number(port),
    dataFolder,
    isOpenByDefault,
    secrets: {
      'api-key': apiKey,
      slack: read('SLACK_SIGNING_SECRET'),
      discord,
      telegram: telegram && `${botUsername ?? ''}:${telegram}`,
    },
    warnings: warnings.filter((warning): warning is string => Boolean(warning)),
  };
}
