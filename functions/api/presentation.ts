// How games are sent over HTTP, beyond plain JSON: as text or CSV, and with headers of their own.
import Negotiator from 'negotiator';
import * as z from 'zod/mini';
import type { Game, GamePage } from '../../lib/model/types.js';
import { CSV_HEADER, csvRow } from '../../lib/text/csv.js';
import { type HttpResponse, json, respond, withHeaders } from '../shared/http/response.js';
import { listGames } from '../shared/operations/list-games.js';
import type { Declaration } from '../shared/operations/operation.js';
import { gameAnswer } from '../shared/schemas/answers.js';
import { choice } from '../shared/schemas/fields.js';

const MEDIA_TYPES = { json: 'application/json', text: 'text/plain', csv: 'text/csv' };
export type Format = keyof typeof MEDIA_TYPES;

export function formatsOf({ output }: Declaration): Format[] {
  if (output === listGames.output) return ['json', 'text', 'csv'];
  return output === gameAnswer ? ['json', 'text'] : ['json'];
}

/** The operation's input and, where there is a choice, `format`. */
export function httpInput(operation: Declaration): z.ZodMiniObject {
  const formats = formatsOf(operation);
  if (formats.length === 1) return operation.input();
  const purpose = 'Overrides Accept. Any format but json is plain text, outside this schema.';
  return z.extend(operation.input(), { format: z.optional(choice(formats, purpose)) });
}

/** True for routes such as /health, which ignore any query or body that an uptime monitor adds. */
export const isForMonitors = ({ right, input }: Declaration): boolean =>
  right === 'open' && Object.keys(input().shape).length === 0;

/** The format that `Accept` rates highest or, if it takes none of them, JSON. */
export function acceptedFormat(accept: string | undefined, offered: Format[]): Format {
  if (!accept) return 'json';
  // Negotiator would not match "text/csv;charset=utf-8" to "text/csv", so only `q` is kept.
  const headers = { accept: accept.replace(/;(?!\s*q=)[^;,]*/gi, '') };
  const type = new Negotiator({ headers }).mediaType(offered.map((name) => MEDIA_TYPES[name]));
  return offered.find((name) => MEDIA_TYPES[name] === type) ?? 'json';
}

/** `document` as JSON, or its games as text or CSV. */
export function present(format: Format, document: unknown, games: Game[]): HttpResponse {
  if (format === 'json') return json(document);
  const type = `${MEDIA_TYPES[format]}; charset=utf-8`;
  if (format === 'text') return respond(type, games.map(({ text }) => `${text}\n`).join(''));
  return withHeaders(respond(type, CSV_HEADER + games.map(csvRow).join('')), {
    'content-disposition': 'attachment; filename="games.csv"',
  });
}

export function presentPage(format: Format, page: GamePage, asked: object): HttpResponse {
  const response = present(format, page, page.games);
  if (!page.nextCursor) return response;
  // The link names the format, so that following it needs no `Accept`.
  const next = {
    room: page.games[0]?.room,
    ...asked,
    cursor: page.nextCursor,
    ...(format !== 'json' && { format }),
  };
  const query = Object.entries(next).map(
    ([name, value]) => `${name}=${encodeURIComponent(value ?? '')}`,
  );
  return withHeaders(response, { link: `</games?${query.join('&')}>; rel="next"` });
}
