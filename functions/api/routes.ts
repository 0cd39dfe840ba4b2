import { withInstants } from '../../lib/model/instant.js';
import type { Game, GamePage } from '../../lib/model/types.js';
import { readInput } from '../shared/http/input.js';
import { empty, json, withHeaders } from '../shared/http/response.js';
import { retryKeyOf } from '../shared/http/retry-key.js';
import type { Route } from '../shared/http/router.js';
import { OPERATIONS } from '../shared/operations/list.js';
import type { Operation } from '../shared/operations/operation.js';
import { gameAnswer } from '../shared/schemas/answers.js';
import {
  acceptedFormat,
  type Format,
  formatsOf,
  httpInput,
  isForMonitors,
  present,
  presentPage,
} from './presentation.js';
import { staticRoutes } from './static-files.js';

function handlerOf(operation: Operation): Route['handle'] {
  let schema: ReturnType<typeof httpInput> | undefined;
  const formats = formatsOf(operation);
  const statusCode = operation.http?.status ?? 200;

  return async (call, parameters) => {
    const { request } = call;
    schema ??= httpInput(operation);
    const { format: named, ...input } = isForMonitors(operation)
      ? {}
      : await readInput(request, schema, parameters);
    const retryKey = operation.takesRetryKey && retryKeyOf(request);
    const output = await call.perform(operation, { ...input, retryKey });
    if (!operation.output) return empty(204);
    if (formats.length === 1) return json(output, statusCode);

    const format = (named as Format | undefined) ?? acceptedFormat(request.headers.accept, formats);
    if (operation.output !== gameAnswer)
      return presentPage(format, output as GamePage, withInstants(input, call.timeZone));
    const game = output as Game;
    const response = { ...present(format, game, [game]), statusCode };
    if (statusCode !== 201) return response;
    return withHeaders(response, {
      location: `/games/${game.id}`,
      ...(call.record.outcomes.length === 0 && { 'idempotent-replayed': 'true' }),
    });
  };
}

export function apiRoutes(staticFolder: string): Route[] {
  const operationRoutes = OPERATIONS.flatMap((operation) => {
    const { http, right } = operation;
    return http ? { ...http, right, handle: handlerOf(operation) } : [];
  });
  return [...operationRoutes, ...staticRoutes(staticFolder)];
}
