import type * as z from 'zod/mini';
import { invalidField, validate } from '../schemas/validate.js';
import { bodyFields, type Field, formFields } from './body.js';
import type { HttpRequest } from './request.js';

/** The path's parameters, the query and the body, merged into one validated object. */
export async function readInput<Schema extends z.ZodMiniObject>(
  request: HttpRequest,
  schema: Schema,
  parameters: Field[] = [],
): Promise<z.output<Schema>> {
  const fields = new Map<string, unknown>();
  const sent = [...parameters, ...formFields(request.query), ...(await bodyFields(request))];
  for (const [name, value] of sent) {
    if (fields.has(name) && fields.get(name) !== value) {
      throw invalidField(name, 'is given twice, with different values');
    }
    fields.set(name, value);
  }
  return validate(schema, Object.fromEntries(fields));
}
