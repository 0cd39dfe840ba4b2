import type * as z from 'zod/mini';
import { printable } from './names.js';
import { invalidRequest } from './service-error.js';

/** A caller's word, made safe and short enough to be named in an error. */
export function quoted(word: string): string {
  return `"${printable(word.slice(0, 40))}"`;
}

/** The clean value, or an `invalid_request` that names each field at fault. */
export function validate<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;

  const faults = result.error.issues.flatMap((issue) => {
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map(
        (key) => `${quoted([...issue.path, key].join('.'))} is not a known field or parameter.`,
      );
    }
    const subject = issue.path.length > 0 ? quoted(issue.path.join('.')) : 'The request';
    const rule = issue.message.startsWith('must') ? issue.message : 'is missing or malformed';
    return `${subject} ${rule}.`;
  });
  throw invalidRequest(faults.slice(0, 10).join(' '));
}
