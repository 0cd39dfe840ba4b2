import * as z from 'zod/mini';
import { chat } from '../../../functions/chat/any-bot.js';
import { OPERATIONS } from '../../../functions/shared/operations/list.js';
import { ANSWER_NAMES } from '../../../functions/shared/schemas/answers.js';
import { VERSION } from '../../../lib/model/version.js';
import { describe, schemaUri } from './describe.js';

/** `io: 'input'` omits `additionalProperties: false`, so a later release can add fields. */
function answerSchemas(): object {
  const { schemas } = z.toJSONSchema(ANSWER_NAMES, { io: 'input', uri: schemaUri });
  // Sorted, because they are registered in the order in which modules happen to load.
  const sorted = Object.entries(schemas).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(sorted.map(([id, { $schema: _, $id: __, ...schema }]) => [id, schema]));
}

export function openApiDocument(): object {
  const paths: Record<string, object> = {};
  for (const [name, operation] of Object.entries({ ...OPERATIONS, chat })) {
    const { method, path } = operation.http;
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(name, operation) };
  }
  const description =
    "The API key, or a room's key. A public service needs one only for a chat platform's room, to forget, and to manage rooms.";
  return {
    openapi: '3.1.0',
    info: {
      title: 'Passline',
      version: VERSION,
      description:
        'The pass-line dice game. The webhooks under /chat/ follow Slack, Discord and Telegram, and /mcp follows the Model Context Protocol.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    security: [{ apiKey: [] }, {}],
    paths,
    components: {
      schemas: answerSchemas(),
      securitySchemes: { apiKey: { type: 'http', scheme: 'bearer', description } },
    },
  };
}
