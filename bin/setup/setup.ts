import { STAGE_NAME } from '../../infra/deployment-names.js';
import { serviceUrl } from '../../lib/client/service-url.js';
import { PLATFORMS } from '../../lib/model/names.js';
import { UsageError } from '../arguments.js';
import { printLines } from '../output.js';
import { givenUrl } from '../remote.js';
import { setUpDiscord } from './discord.js';
import { setUpSlack } from './slack.js';
import { setUpTelegram } from './telegram.js';

const SET_UP = { slack: setUpSlack, discord: setUpDiscord, telegram: setUpTelegram };

export async function setup(
  operand: string,
  values: { url?: string; stage?: string; dryRun?: true; replace?: true },
): Promise<void> {
  const choices = `one of ${PLATFORMS.join(', ')}`;
  const { stage, dryRun = false } = values;

  const platform = PLATFORMS.find((name) => name === operand.toLowerCase());
  if (!platform) throw new UsageError(`The platform must be ${choices}, not "${operand}".`);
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

  const target = { url, stage, dryRun, replace: values.replace };
  await printLines(await SET_UP[platform](target));
}
