import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { expectProblem } from '../support/http.js';
import { startService, WITH_KEY } from '../support/service.js';

// Files share their modules, so this one needs fresh ones, and must leave none behind.
vi.hoisted(() => vi.resetModules());
afterAll(() => vi.resetModules());

vi.mock('../../functions/shared/operations/list.js', async () => {
  const z = await import('zod/mini');
  const { deleteRoom } = await import('../../functions/shared/operations/delete-room.js');
  const { forget } = await import('../../functions/shared/operations/forget.js');
  const { recount } = await import('../../functions/shared/operations/recount.js');
  const echo = {
    right: 'open',
    input: () =>
      z.strictObject({ tags: z.optional(z.array(z.string())), date: z.optional(z.string()) }),
    output: z.object({}),
    http: { method: 'POST', path: '/echo' },
    takesRetryKey: true,
    run: (_, { tags, date, retryKey }) => ({ tags, date, retryKey }),
  };
  const tools = Object.entries({ deleteRoom, recount, forget }).map(([name, operation]) => [
    name,
    { ...operation, tool: { name, title: 'A tool' } },
  ]);
  return { OPERATIONS: { echo, ...Object.fromEntries(tools) } };
});

it('gives an open operation its input, an optional list included', async () => {
  const { post } = await startService({ access: 'private' });
  expect((await post('/echo', { tags: ['a', 'b'] })).body).toEqual({ tags: ['a', 'b'] });
  expectProblem(await post('/echo', { tags: 'a' }), 400, 'invalid_request', '"tags"');
});

it('leaves a field alone, whatever its name', async () => {
  const { post } = await startService();
  expect((await post('/echo', { date: 'a fruit' })).body).toEqual({ date: 'a fruit' });
});

it('gives an operation the retry key that it declares', async () => {
  const { post } = await startService();
  expect((await post('/echo', {}, { 'idempotency-key': 'k' })).body.retryKey.value).toBe('k');
});

it('calls a tool that erases destructive, and serves one that has no answer', async () => {
  const { url } = await startService();
  const client = new Client({ name: 'test', version: '1' });
  const requestInit = { headers: WITH_KEY };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit }));
  onTestFinished(() => client.close());
  expect((await client.listTools()).tools).toMatchObject([
    { name: 'deleteRoom', annotations: { readOnlyHint: false, destructiveHint: true } },
    { name: 'recount', annotations: { readOnlyHint: false } },
    { name: 'forget' },
  ]);
  const blank = await client.callTool({ name: 'forget', arguments: { player: 'a', room: '' } });
  expect(blank.isError).toBe(true);
  const { isError, content } = await client.callTool({ name: 'recount', arguments: { room: 'a' } });
  expect([isError, content]).toEqual([undefined, [{ type: 'text', text: '{}' }]]);
});
