import * as z from 'zod/mini';
import type { ServiceSettings } from '../../../lib/model/types.js';
import { answer, tally } from '../schemas/answers.js';
import { noFields } from '../schemas/fields.js';
import { operation } from './operation.js';

export const settings = operation({
  summary: "Give the service's time zone, how many days it keeps a game, and its chat's language",
  right: 'open',
  input: noFields,
  output: answer<ServiceSettings>('Settings', () =>
    z.object({ timeZone: z.string(), keepDays: z.nullable(tally()), chatLanguage: z.string() }),
  ),
  http: { method: 'GET', path: '/settings' },
  run: ({ settings: { timeZone, keepDays, chatLanguage } }) => ({
    timeZone: timeZone.name,
    keepDays,
    chatLanguage,
  }),
});
