import Negotiator from 'negotiator';
import type { Game, GamePage } from '../../lib/model/types.js';
import { CSV_HEADER, csvRow } from '../../lib/text/csv.js';
import type { HttpRequest } from '../shared/http/request.js';
import { type HttpResponse, json, respond, withHeaders } from '../shared/http/response.js';
import type { Declaration, Format } from '../shared/operations/operation.js';

const MEDIA_TYPES = { json: 'application/json', text: 'text/plain', csv: 'text/csv' };

export function acceptedFormat(request: HttpRequest, { http }: Declaration): Format {
  const { accept } = request.headers;
  const offered = http.formats;
  if (!accept || !offered) return 'json';
  // Negotiator would not match "text/csv;charset=utf-8" to "text/csv", so only `q` is kept.
  const headers = { accept: accept.replace(/;(?!\s*q=)[^;,]*/gi, '') };
  const type = new Negotiator({ headers }).mediaType(offered.map((name) => MEDIA_TYPES[name]));
  return offered.find((name) => MEDIA_TYPES[name] === type) ?? 'json';
}

/** One game or a page of them. JSON has the whole answer, and the other formats only its games. */
export function inFormat(format: Format, answer: Game | GamePage, statusCode = 200): HttpResponse {
  if (format === 'json') return json(answer, statusCode);
  const games = 'games' in answer ? answer.games : [answer];
  const type = `${MEDIA_TYPES[format]}; charset=utf-8`;
  if (format === 'text')
    return respond(type, games.map(({ text }) => `${text}\n`).join(''), statusCode);
  return withHeaders(respond(type, CSV_HEADER + games.map(csvRow).join(''), statusCode), {
    'content-disposition': 'attachment; filename="games.csv"',
  });
}
