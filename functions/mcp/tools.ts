import {
  type CallToolResult,
  McpServer,
  type StandardSchemaWithJSON,
} from '@modelcontextprotocol/server';
import * as z from 'zod/mini';
import { VERSION } from '../../lib/model/version.js';
import type { Call } from '../shared/http/call.js';
import { OPERATIONS } from '../shared/operations/list.js';
import { type Operation, perform } from '../shared/operations/operation.js';
import { idempotencyKey } from '../shared/schemas/fields.js';

/** Drops a known argument that is null, which is how agent frameworks send an omitted one. */
function inputSchemaOf(fields: z.ZodMiniObject): StandardSchemaWithJSON<object> {
  const standard = z.toJSONSchema(fields, { io: 'input' })['~standard'];
  const isLeftOut = ([name, value]: [string, unknown]): boolean =>
    value === null && Object.hasOwn(fields.shape, name);
  const given = (input: unknown): object =>
    Object.fromEntries(Object.entries(input as object).filter((entry) => !isLeftOut(entry)));
  return { '~standard': { ...standard, validate: (input) => standard.validate(given(input)) } };
}

/** The schemas are converted once, and registered on each request's own server. */
const TOOLS = OPERATIONS.flatMap((operation) => {
  const { tool, summary, right, input, output, http, takesRetryKey } = operation;
  if (!tool) return [];
  const fields = takesRetryKey
    ? z.extend(input(), { idempotencyKey: z.optional(idempotencyKey) })
    : input();
  const onlyReads = http?.method === 'GET';
  const config = {
    title: tool.title,
    description: `${summary}.`,
    inputSchema: inputSchemaOf(fields),
    outputSchema: output && z.toJSONSchema(output),
    annotations: {
      readOnlyHint: onlyReads,
      idempotentHint: onlyReads,
      destructiveHint: !onlyReads && right !== 'play',
      openWorldHint: false,
    },
  };
  return { name: tool.name, config, operation };
});

async function use(
  call: Call,
  operation: Operation,
  { idempotencyKey: value, ...input }: { idempotencyKey?: string },
): Promise<CallToolResult> {
  try {
    const retryKey = value ? { kind: 'idempotency-key' as const, value } : undefined;
    const result = (await perform(call, operation, { ...input, retryKey })) ?? {};
    return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
  } catch (error) {
    const { code, message } = call.report(error);
    return { content: [{ type: 'text', text: `${code}: ${message}` }], isError: true };
  }
}

export function createServer(call: Call): McpServer {
  // With listChanged on, a client's subscription would stay open for good.
  const capabilities = { tools: { listChanged: false } };
  const server = new McpServer({ name: 'passline', version: VERSION }, { capabilities });
  for (const { name, config, operation } of TOOLS) {
    server.registerTool(name, config, (input) => use(call, operation, input));
  }
  return server;
}
