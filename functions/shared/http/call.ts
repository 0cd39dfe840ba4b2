import { ServiceError } from '../../../lib/model/service-error.js';
import type { Deadline } from '../deadline.js';
import type { Context } from '../operations/operation.js';
import type { Runtime, SecretName } from '../runtime/runtime.js';
import { Table } from '../store/table.js';
import { addressOf } from './address.js';
import { visitorOf } from './caller.js';
import type { HttpRequest } from './request.js';

/** One request, as a route sees it: the context of its operations, and what HTTP adds to that. */
export interface Call extends Context {
  request: HttpRequest;
  secret(name: SecretName): Promise<string | undefined>;
  /** Notes an error for the log, and returns what the caller may be told of it. */
  report(error: unknown): ServiceError;
  /** The last error that was reported. */
  error?: ServiceError;
}

export function startCall(runtime: Runtime, request: HttpRequest, deadline: Deadline): Call {
  const { settings, connection } = runtime;
  const call: Call = {
    request,
    settings,
    table: new Table(connection, deadline),
    caller: visitorOf(request, settings.access, () => call.secret('api-key')),
    newGames: [],
    address: () => addressOf(request, runtime),
    secret: (name) => runtime.secret(name, deadline),
    report(error) {
      call.error = ServiceError.from(error);
      return call.error;
    },
  };
  return call;
}
