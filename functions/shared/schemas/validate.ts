import type * as z from 'zod/mini';
import { printable } from '../../../lib/model/names.js';
import {
  type FieldError,
  invalidRequest,
  type ServiceError,
} from '../../../lib/model/service-error.js';

/** A caller's word, made safe and short enough to be named in an error. */
export function quoted(word: string): string {
  return `"${printable(word.slice(0, 40))}"`;
}

function fieldError(path: PropertyKey[], rule: string): FieldError {
  const subject = path.length > 0 ? quoted(path.join('.')) : 'The request';
  return { path: path as FieldError['path'], detail: `${subject} ${rule}.` };
}

const invalidFields = (errors: FieldError[]): ServiceError =>
  invalidRequest(errors.map(({ detail }) => detail).join(' '), errors);

/** `rule` is the rest of a sentence that begins with the field's name. */
export const invalidField = (name: string, rule: string): ServiceError =>
  invalidFields([fieldError([name], rule)]);

export function validate<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input, { error: () => 'is missing or malformed' });
  if (result.success) return result.data;

  const errors = result.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) =>
          fieldError([...issue.path, key], 'is not a known field or parameter'),
        )
      : fieldError(issue.path, issue.message),
  );
  throw invalidFields(errors.slice(0, 10));
}

/** Forms and models send "" for an optional field that they leave out. */
export function isLeftBlank({ shape }: z.ZodMiniObject, name: string, value: unknown): boolean {
  const field = Object.hasOwn(shape, name) ? (shape[name] as z.ZodMiniType) : undefined;
  return value === '' && !!field?.safeParse(undefined).success;
}
