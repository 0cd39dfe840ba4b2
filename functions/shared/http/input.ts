import * as z from 'zod/mini';
import type { Declaration, Format } from '../operations/operation.js';
import { choice } from '../schemas/fields.js';
import { invalidField, isLeftBlank, validate } from '../schemas/validate.js';
import { bodyFields, formFields } from './body.js';
import type { HttpRequest } from './request.js';
import type { PathParameters } from './router.js';

export function httpInput({ input, http }: Declaration): z.ZodMiniObject {
  if (!http.formats) return input();
  const purpose = 'Overrides Accept. Any format but json is plain text, outside this schema.';
  return z.extend(input(), { format: z.optional(choice(http.formats, purpose)) });
}

/** Each schema is built when it is first needed, so that a cold start builds only one. */
const schemas = new Map<Declaration, z.ZodMiniObject>();

/** The path's parameters, the query and the body, merged into one validated object. */
export async function readInput<Input extends object>(
  request: HttpRequest,
  operation: Declaration<Input>,
  parameters: PathParameters = [],
): Promise<Input & { format?: Format }> {
  const schema = schemas.get(operation) ?? httpInput(operation);
  schemas.set(operation, schema);
  const fields = new Map<string, unknown>();
  const sent = [...parameters, ...formFields(request.query), ...(await bodyFields(request))];
  for (const [name, value] of sent) {
    // Only a read is so lenient: a room that is left empty must not make the lobby forget someone.
    if (operation.http.method === 'GET' && isLeftBlank(schema, name, value)) continue;
    if (fields.has(name) && fields.get(name) !== value) {
      throw invalidField(name, 'is given twice, with different values');
    }
    fields.set(name, value);
  }
  return validate(schema, Object.fromEntries(fields)) as Input;
}
