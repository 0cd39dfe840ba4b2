import { join } from 'node:path';
import { bundleFolder } from '../infra/bundle-folder.js';
import { keptFrom } from '../lib/model/keep-days.js';
import { dayOf } from '../lib/model/periods.js';
import { UTC } from '../lib/model/time-zone.js';
import { count } from '../lib/text/phrases.js';
import { startService } from './local/service.js';
import { readLocalSettings } from './local/settings.js';
import { readSettingsFile } from './local/settings-file.js';

export async function serve(
  { env }: { env?: string | true },
  staticFolder = join(bundleFolder('api'), 'static'),
): Promise<void> {
  const file = readSettingsFile(env);
  const settings = readLocalSettings(process.env, file?.variables);
  // Not `once`: under npm a Ctrl-C arrives twice, and the second must not cut the shutdown short.
  const stopSignal = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
  const service = await startService(settings, staticFolder);

  const key = settings.access === 'private' ? ' -H "Authorization: Bearer $API_KEY"' : '';
  const access = settings.isOpenByDefault ? 'open to this machine' : settings.access;
  console.log(`Passline is at ${service.url} (${access}), with its data in ${settings.dataFolder}`);
  if (file) console.log(`Its settings are from the environment, and then from ${file.path}`);
  const { timeZone, keepDays } = settings;
  if (timeZone !== UTC) console.log(`Days begin at midnight in ${timeZone.name}.`);
  if (keepDays) {
    const firstDay = dayOf(keptFrom(keepDays, timeZone), timeZone);
    console.log(
      `Games are kept for ${count(keepDays, 'day')}: all from before ${firstDay} are being deleted, and a day's more every day.`,
    );
  }
  console.log(`Try: curl -X POST${key} ${service.url}/games`);
  if (key)
    console.log('Set API_KEY in that shell too. Other passline commands read PASSLINE_API_KEY.');
  for (const warning of [...(file?.warnings ?? []), ...settings.warnings])
    console.error(`Warning: ${warning}`);

  await stopSignal;
  await service.close();
}
