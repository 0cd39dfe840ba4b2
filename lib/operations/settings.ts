import * as z from 'zod/mini';
import { answer } from '../model/answers.js';
import { noFields } from '../model/fields.js';
import type { ServiceSettings } from '../model/types.js';
import { operation } from './operation.js';

export const settings = operation({
  name: 'settings',
  summary: "Give the service's time zone",
  right: 'open',
  input: noFields,
  output: answer<ServiceSettings>('Settings', () => z.object({ timeZone: z.string() })),
  http: { method: 'GET', path: '/settings' },
  run: ({ timeZone }) => ({ timeZone: timeZone.name }),
});
