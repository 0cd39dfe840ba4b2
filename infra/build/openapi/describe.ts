// Turns one declaration into its OpenAPI entry. Text and CSV answers are left out, so that a
// generated client has one type for each answer.

import * as z from 'zod/mini';
import { isForMonitors } from '../../../functions/api/routes.js';
import { httpInput } from '../../../functions/shared/http/input.js';
import { playHeaders } from '../../../functions/shared/http/retry-key.js';
import type { Declaration } from '../../../functions/shared/operations/operation.js';
import { ANSWER_NAMES, answer } from '../../../functions/shared/schemas/answers.js';
import { type ErrorCode, KEY_ERRORS, PROBLEMS } from '../../../lib/model/service-error.js';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const COMMON_ERRORS: ErrorCode[] = [
  'invalid_request',
  'unauthorized',
  'forbidden',
  'body_too_large',
  'internal_error',
  'store_unavailable',
  'secret_unavailable',
];

const problemFields = (): z.ZodMiniObject =>
  z.object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(PROBLEMS)),
    detail: z.string(),
    reason: z.optional(z.enum(KEY_ERRORS)),
    errors: z.optional(
      z.array(z.object({ path: z.array(z.union([z.string(), z.int()])), detail: z.string() })),
    ),
    requestId: z.string(),
  });

const problemAnswer = answer('Problem', problemFields);

/** API Gateway's 429 body. It lists `code` too, so that a generated client's error union has it. */
const throttledAnswer = answer('Throttled', () =>
  z.extend(z.partial(problemFields()), { message: z.string() }),
);

/** The headers of an operation's answer, by its name. */
const HEADERS: Record<string, Record<string, string>> = {
  play: {
    Location: 'Where the game can be read.',
    'Idempotent-Replayed': '"true" when an earlier request had stored this game.',
  },
  listGames: { Link: 'The next page, as rel="next".' },
};

export const schemaUri = (name: string | undefined): string => `#/components/schemas/${name}`;

function contentOf(type: string, schema: z.ZodMiniType): object {
  return { [type]: { schema: { $ref: schemaUri(ANSWER_NAMES.get(schema)?.id) } } };
}

function inputSchema(schema: z.ZodMiniType): JsonSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io: 'input' });
  return described;
}

function success({ output, http }: Declaration, described: Record<string, string> = {}): object {
  if (!output) return { 204: { description: 'Done.' } };
  const status = http.status ?? 200;
  const headers = Object.entries(described).map(([header, description]) => [
    header,
    { description, schema: { type: 'string' } },
  ]);
  const content = contentOf('application/json', output);
  return {
    [status]: {
      description: `The ${ANSWER_NAMES.get(output)?.id}.`,
      headers: Object.fromEntries(headers),
      content,
    },
  };
}

function errorResponses(codes: ErrorCode[]): object {
  const entries = codes.map((code) => {
    const { status } = PROBLEMS[code];
    const alike = codes.filter((other) => PROBLEMS[other].status === status);
    const description = `The code is \`${alike.join('` or `')}\`.`;
    return [status, { description, content: contentOf('application/problem+json', problemAnswer) }];
  });
  return {
    ...Object.fromEntries(entries),
    429: {
      description: 'Throttled by API Gateway, which sends `message` alone.',
      content: contentOf('application/json', throttledAnswer),
    },
  };
}

export function describe(name: string, operation: Declaration): object {
  const { summary, right, http, takesRetryKey } = operation;
  const { properties = {}, required = [], ...rules } = inputSchema(httpInput(operation));
  const placeOf = (field: string): string => {
    if (http.path.includes(`{${field}}`)) return 'path';
    if (field in playHeaders.shape) return 'header';
    return http.method === 'POST' && field !== 'format' ? 'body' : 'query';
  };
  const fields = Object.entries({
    ...properties,
    ...(takesRetryKey && inputSchema(playHeaders).properties),
  });
  const inBody = fields.filter(([field]) => placeOf(field) === 'body');
  const needed = required.filter((field) => placeOf(field) === 'body');
  const body = { schema: { ...rules, properties: Object.fromEntries(inBody), required: needed } };

  return {
    operationId: name,
    summary,
    ...(right === 'open' && { security: [] }),
    parameters: fields
      .filter(([field]) => placeOf(field) !== 'body')
      .map(([field, property]) => {
        const { description, ...schema } = property as JsonSchema;
        return {
          name: field,
          in: placeOf(field),
          required: required.includes(field),
          description,
          schema,
        };
      }),
    ...(inBody.length > 0 && {
      requestBody: {
        required: needed.length > 0,
        content: { 'application/json': body, 'application/x-www-form-urlencoded': body },
      },
    }),
    responses: {
      ...success(operation, HEADERS[name]),
      ...errorResponses(isForMonitors(operation) ? [] : [...COMMON_ERRORS, ...(http.errors ?? [])]),
    },
  };
}
