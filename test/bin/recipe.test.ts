// Operations of kinds that the service does not have yet. Each must work, or fail to compile.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect, it, onTestFinished, vi } from 'vitest';
import { expectProblem } from '../support/http.js';
import { startService, WITH_KEY } from '../support/service.js';

vi.mock('../../functions/shared/operations/list.js', async () => {
  const z = await import('zod/mini');
  const { deleteRoom } = await import('../../functions/shared/operations/delete-room.js');
  const { recount } = await import('../../functions/shared/operations/recount.js');
  const echo = {
    name: 'echo',
    right: 'open',
    input: () => z.strictObject({ tags: z.optional(z.array(z.string())) }),
    output: z.object({}),
    http: { method: 'POST', path: '/echo' },
    run: (_, { tags }) => ({ tags }),
  };
  const asTool = (operation) => ({ ...operation, tool: { name: operation.name, title: 'A tool' } });
  return { OPERATIONS: [echo, asTool(deleteRoom), asTool(recount)] };
});

it('gives an open operation its input, an optional list included', async () => {
  const { post } = await startService({ access: 'private' });
  expect((await post('/echo', { tags: ['a', 'b'] })).body).toEqual({ tags: ['a', 'b'] });
  expectProblem(await post('/echo', { tags: 'a' }), 400, 'invalid_request', '"tags"');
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
  ]);
  const { isError, content } = await client.callTool({ name: 'recount', arguments: { room: 'a' } });
  expect([isError, content]).toEqual([undefined, [{ type: 'text', text: '{}' }]]);
});

const DECLARATIONS = `import * as z from 'zod/mini';
import { operation } from '../../functions/shared/operations/operation.js';
const input = () => z.strictObject({ tags: z.optional(z.array(z.string())) });
const base = { name: '', summary: '', right: 'read', input } as const;
const tool = { name: '', title: '' };
const http = { method: 'POST', path: '/' } as const;
operation({ ...base, http, tool, run: async () => {} });
operation({ ...base, run: async () => ({ forChat: true }) });
// @ts-expect-error
operation({ ...base, tool, run: async () => ({ undescribed: true }) });
// @ts-expect-error
operation({ ...base, http, run: async () => ({ undescribed: true }) });
// @ts-expect-error
operation({ ...base, http: { method: 'GET', path: '/' }, run: async () => {} });
`;

it('does not compile an answer without a schema, or a list in a query', () => {
  mkdirSync('cdk.out', { recursive: true });
  const cwd = mkdtempSync(resolve('cdk.out/recipe-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'declarations.ts'), DECLARATIONS);
  writeFileSync(
    join(cwd, 'tsconfig.json'),
    '{ "extends": "../../tsconfig.json", "include": ["."] }',
  );
  const compiled = spawnSync(resolve('node_modules/.bin/tsc'), { cwd, encoding: 'utf8' });
  expect([compiled.status, compiled.stdout]).toEqual([0, '']);
});
