import { invalidRequest } from '../../../lib/model/service-error.js';
import { invalidField, quoted } from '../schemas/validate.js';
import type { HttpRequest } from './request.js';

/** A name and its value. A list of these keeps the repeats that an object would lose. */
export type Field = [name: string, value: unknown];

function decodeText({ body, headers }: HttpRequest): string {
  // Windows PowerShell saves text as UTF-16 with a byte order mark.
  const marked = body[0] === 0xff && body[1] === 0xfe ? 'utf-16le' : undefined;
  const declared = /charset="?([\w-]+)/i.exec(headers['content-type'] ?? '')?.[1];
  const charset = marked ?? declared ?? 'utf-8';
  try {
    return new TextDecoder(charset, { fatal: true }).decode(body);
  } catch {
    throw invalidRequest(`The body is not valid ${quoted(charset)} text. Send UTF-8.`);
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw invalidRequest('The body is not valid JSON.');
  }
}

const MEMBER = /("(?:[^"\\]|\\.)*")\s*:\s*("(?:[^"\\]|\\.)*"|[^\s,}]+)/g;

/** A JSON object's fields. A pattern finds them, as JSON.parse would hide a repeated name. */
function jsonFields(text: string): Field[] {
  const parsed = parseJson(text);
  if (!text.startsWith('{')) throw invalidRequest('The body must be a JSON object or a form.');
  const fields: Field[] = [];
  for (const [, name = '', value = ''] of text.matchAll(MEMBER)) {
    // `MEMBER` cannot parse a nested array or object, so the rest comes from JSON.parse.
    if (/^[[{]/.test(value)) return [...fields, ...Object.entries(parsed as object)];
    fields.push([JSON.parse(name), JSON.parse(value)]);
  }
  return fields;
}

/** Unlike URLSearchParams, this refuses bytes that are not UTF-8 instead of replacing them. */
export function formFields(text: string): Field[] {
  return text
    .split('&')
    .filter(Boolean)
    .map((pair) => {
      // A "%" without two hex digits after it, as in "100%", is taken literally.
      const escaped = pair.replaceAll('+', ' ').replace(/%(?![0-9a-f]{2})/gi, '%25');
      const [name = '', ...value] = escaped.split('=');
      try {
        return [decodeURIComponent(name), decodeURIComponent(value.join('='))];
      } catch {
        throw invalidField(name, 'is not percent-encoded UTF-8');
      }
    });
}

async function multipartFields(request: HttpRequest, contentType: string): Promise<Field[]> {
  const text = decodeText(request);
  try {
    return [...(await new Response(text, { headers: { 'content-type': contentType } }).formData())];
  } catch {
    throw invalidRequest('The body is not a valid multipart form.');
  }
}

/** The body's fields. Its text decides between JSON and a form, as `curl -d` labels both a form. */
export async function bodyFields(request: HttpRequest): Promise<Field[]> {
  if (request.body.length === 0) return [];
  const contentType = request.headers['content-type'] ?? '';
  if (/^multipart\/form-data/i.test(contentType)) return multipartFields(request, contentType);

  const text = decodeText(request).trim();
  const isForm = text === '' || /^[^{["'][^=]*=/.test(text);
  return isForm ? formFields(text) : jsonFields(text);
}
