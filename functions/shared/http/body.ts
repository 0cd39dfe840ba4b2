import { invalidRequest } from '../../../lib/model/service-error.js';
import { invalidField, quoted } from '../schemas/validate.js';
import type { HttpRequest } from './request.js';

/** A name and its value. A list of these keeps the repeats that an object would lose. */
export type Field = [name: string, value: unknown];

function decodeText({ body, headers }: HttpRequest): string {
  const charset = /charset="?([\w-]+)/i.exec(headers['content-type'] ?? '')?.[1] ?? 'utf-8';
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

function jsonFields(text: string): Field[] {
  const parsed = parseJson(text);
  if (!text.startsWith('{')) throw invalidRequest('The body must be a JSON object or a form.');
  return Object.entries(parsed as object);
}

export function formFields(text: string): Field[] {
  // A "%" without two hex digits after it, as in "100%", stands for itself.
  const escaped = text.replace(/%(?![\da-f]{2})/gi, '%25');
  const fields = [...new URLSearchParams(escaped)];
  try {
    // This throws on bytes that are not UTF-8, where URLSearchParams has put U+FFFD.
    decodeURIComponent(escaped);
    return fields;
  } catch {
    const [name = ''] = fields.find((field) => field.join().includes('\ufffd')) ?? [];
    throw invalidField(name, 'is not percent-encoded UTF-8');
  }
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
