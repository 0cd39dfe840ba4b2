import {
  type CallToolResult,
  McpServer,
  type StandardSchemaWithJSON,
} from '@modelcontextprotocol/server';
import * as z from 'zod/mini';
import { DEFAULT_ROOM } from '../../lib/model/names.js';
import { DAILY_LIMIT } from '../../lib/model/periods.js';
import { VERSION } from '../../lib/model/version.js';
import type { Call } from '../shared/http/call.js';
import { OPERATIONS } from '../shared/operations/list.js';
import { type Operation, perform } from '../shared/operations/operation.js';
import { idempotencyKey } from '../shared/schemas/fields.js';
import { isLeftBlank } from '../shared/schemas/validate.js';
import { allowingNote, withNote } from './note.js';

/**
 * Drops a known argument that is null, which is how agent frameworks send an omitted one. Models
 * send "" instead, which only a tool that destroys nothing takes for the same.
 */
function inputSchemaOf(fields: z.ZodMiniObject, destroys: boolean): StandardSchemaWithJSON<object> {
  const standard = z.toJSONSchema(fields, { io: 'input' })['~standard'];
  const isLeftOut = ([name, value]: [string, unknown]): boolean =>
    (value === null && Object.hasOwn(fields.shape, name)) ||
    (!destroys && isLeftBlank(fields, name, value));
  const given = (input: unknown): object =>
    Object.fromEntries(Object.entries(input as object).filter((entry) => !isLeftOut(entry)));
  return { '~standard': { ...standard, validate: (input) => standard.validate(given(input)) } };
}

/** The schemas are converted once, and registered on each request's own server. */
const TOOLS = Object.values(OPERATIONS).flatMap((operation) => {
  const { tool, summary, right, input, output, http, takesRetryKey } = operation;
  if (!tool) return [];
  const fields = takesRetryKey
    ? z.extend(input(), { idempotencyKey: z.optional(idempotencyKey) })
    : input();
  const onlyReads = http.method === 'GET';
  const destroys = !onlyReads && right !== 'play';
  const config = {
    title: tool.title,
    description: `${summary}.`,
    inputSchema: inputSchemaOf(fields, destroys),
    outputSchema:
      output &&
      z.toJSONSchema(onlyReads && 'player' in fields.shape ? allowingNote(output) : output),
    annotations: {
      readOnlyHint: onlyReads,
      idempotentHint: onlyReads,
      destructiveHint: destroys,
      openWorldHint: false,
    },
  };
  return { name: tool.name, config, operation };
});

async function use(
  call: Call,
  operation: Operation,
  { idempotencyKey: value, ...input }: { idempotencyKey?: string; room?: string },
): Promise<CallToolResult> {
  try {
    const retryKey = value ? { kind: 'idempotency-key' as const, value } : undefined;
    const answer = (await perform(call, operation, { ...input, retryKey })) ?? {};
    const result = await withNote(call, input, answer);
    return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
  } catch (error) {
    const { code, message } = call.report(error);
    return { content: [{ type: 'text', text: `${code}: ${message}` }], isError: true };
  }
}

const INSTRUCTIONS = `Passline plays and stores pass-line craps.
- "player" is an id, such as a chat's user number, and not the name that people see. Before you play for someone or look them up by name, get their id from find_players.
- Games belong to a room. Leave "room" out unless the user names one: a room key has its own room, and the default is otherwise "${DEFAULT_ROOM}".
- "Who is winning?" means get_leaderboard, which gives this week's board. Add a "date" for an earlier week. For an event or a year, give "since" and "until" instead, with "until" the day after the last.
- Only a player's first ${DAILY_LIMIT} games of a day count for a board, but get_stats counts them all.
- A game cannot be undone. Leave out every field that you do not need.`;

export function createServer(call: Call): McpServer {
  // With listChanged on, a client's subscription would stay open for good.
  const capabilities = { tools: { listChanged: false } };
  const server = new McpServer(
    { name: 'passline', version: VERSION },
    { capabilities, instructions: INSTRUCTIONS },
  );
  for (const { name, config, operation } of TOOLS) {
    server.registerTool(name, config, (input) => use(call, operation, input));
  }
  return server;
}
