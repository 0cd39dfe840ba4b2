import { CHAT_LANGUAGE } from '../../functions/shared/runtime/settings.js';
import { STAGE_NAME } from '../../infra/deployment-names.js';
import { createClient } from '../../lib/client/client.js';
import { serviceUrl } from '../../lib/client/service-url.js';
import { PLATFORMS } from '../../lib/model/names.js';
import { AS_TYPED } from '../../lib/text/english.js';
import { catalogueIn, DEFAULT_LANGUAGE, languageOf } from '../../lib/text/languages.js';
import { UsageError } from '../arguments.js';
import { printLines, tell } from '../output.js';
import { givenUrl } from '../remote.js';
import { setUpDiscord } from './discord.js';
import { setUpSlack } from './slack.js';
import { setUpTelegram } from './telegram.js';

const SET_UP = { slack: setUpSlack, discord: setUpDiscord, telegram: setUpTelegram };

async function languageAt(url: string): Promise<string> {
  const client = createClient({ url, retries: 0 });
  const settings = await client.settings().catch(() => undefined);
  if (!settings)
    tell(
      `${url} did not give its settings, so the menu is in English. For another language, add --language.`,
    );
  return settings?.chatLanguage ?? DEFAULT_LANGUAGE;
}

export async function setup(
  operand: string,
  values: { url?: string; stage?: string; language?: string; dryRun?: true; replace?: true },
): Promise<void> {
  const { stage, dryRun = false } = values;
  const platform = PLATFORMS.find((name) => name === operand.toLowerCase());
  if (!platform)
    throw new UsageError(`The platform must be one of ${PLATFORMS.join(', ')}, not "${operand}".`);
  if (stage !== undefined && !STAGE_NAME.test(stage)) {
    throw new UsageError(`"${stage}" is not the name of a stage.`);
  }
  const typed = givenUrl(values.url);
  if (!typed) throw new UsageError("setup needs the deployment's address: give --url.");
  const url = serviceUrl(typed).replace(/\/chat(\/\w+)?$/, '');
  if (!url.startsWith('https:') && !dryRun) {
    throw new UsageError('--url must be https: the chat platforms call nothing else.');
  }

  if (values.replace && platform !== 'telegram')
    throw new UsageError('--replace is only for telegram.');

  const language = values.language && languageOf(values.language);
  if (values.language && !language)
    throw new UsageError(`--language must be ${CHAT_LANGUAGE.wording}, not "${values.language}".`);

  const say = await catalogueIn(language || (await languageAt(url)), AS_TYPED);
  const target = { url, stage, dryRun, say, replace: values.replace };
  await printLines(await SET_UP[platform](target));
}
