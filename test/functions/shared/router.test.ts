import { expect, it } from 'vitest';
import { createHandler } from '../../../functions/shared/http/handler.js';
import { json } from '../../../functions/shared/http/response.js';
import { eventOf } from '../../support/event.js';

const route = { method: 'PATCH', path: '/{a}/x/{b}', right: 'open', bodyLimit: 20_000 };
const handler = createHandler([{ ...route, handle: (_, parameters) => json(parameters) }], {
  settings: {},
  log() {},
});

it('takes any method, parameters anywhere, and a body limit of its own', async () => {
  const { body } = await handler(eventOf('PATCH', '/a%3Ab/x/%zz', ' '.repeat(20_000)));
  expect(JSON.parse(body)).toEqual([
    ['a', 'a:b'],
    ['b', '%zz'],
  ]);
  expect((await handler(eventOf('PATCH', '/a/x/b', ' '.repeat(20_001)))).statusCode).toBe(413);
  expect((await handler(eventOf('GET', '/a/x/b'))).headers.allow).toBe('PATCH, OPTIONS');
});
