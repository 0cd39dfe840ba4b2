import * as z from 'zod/mini';
import { answer } from '../schemas/answers.js';
import { noFields } from '../schemas/fields.js';
import { operation } from './operation.js';

export const health = operation({
  summary: 'Check that the service is alive',
  right: 'open',
  input: noFields,
  output: answer('Health', () => z.object({ status: z.literal('ok') })),
  http: { method: 'GET', path: '/health' },
  run: () => ({ status: 'ok' as const }),
});
