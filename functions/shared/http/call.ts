import { isRoomKey } from '../../../lib/model/room-key.js';
import { ServiceError } from '../../../lib/model/service-error.js';
import type { Deadline } from '../deadline.js';
import { authorize, type Caller, homeRoom, type Right } from '../operations/access.js';
import type { Context } from '../operations/operation.js';
import { holderOf } from '../operations/room-keys.js';
import { sameSecret } from '../operations/same-secret.js';
import type { Notes, Runtime, SecretName } from '../runtime/runtime.js';
import type { Access } from '../runtime/settings.js';
import { Table } from '../store/table.js';
import { addressOf } from './address.js';
import type { HttpRequest } from './request.js';

/** One request, as a route sees it: the context of its operations, and what HTTP adds to that. */
export interface Call extends Context {
  readonly request: HttpRequest;
  secret(name: SecretName): Promise<string | undefined>;
  /** Notes an error for the log, and returns what the caller may be told of it. */
  report(error: unknown): ServiceError;
}

const keyIn = ({ headers }: HttpRequest): string =>
  /^\s*Bearer\s+(.+)/i.exec(headers.authorization ?? '')?.[1]?.trim() ?? '';

/** Every caller starts as a visitor, until a room key or a platform's signature shows more. */
function visitorOf(
  request: HttpRequest,
  access: Access,
  apiKey: () => Promise<string | undefined>,
): Caller {
  const key = keyIn(request);
  return {
    kind: 'visitor',
    access,
    // A bare "Bearer" comes from an unset variable, and "Basic" is meant for a proxy.
    hasSentKey: !/^\s*(Bearer\s*|Basic [a-z\d+/=]+)?$/i.test(request.headers.authorization ?? ''),
    hasApiKey: async () => !!key && sameSecret(key, await apiKey()),
    // This only picks the wording of a 401, so a failed read must not turn that into a 503.
    isApiKeySet: () => apiKey().then(Boolean, () => true),
  };
}

export function startCall(runtime: Runtime, request: HttpRequest, deadline: Deadline): Call {
  const { settings, connection } = runtime;
  const notes: Notes = { outcomes: [] };
  const secret: Call['secret'] = (name) => runtime.secret(name, deadline);
  return {
    request,
    settings,
    notes,
    secret,
    table: new Table(connection, deadline),
    caller: visitorOf(request, settings.access, () => secret('api-key')),
    address: () => addressOf(request, runtime),
    report(error) {
      notes.error = ServiceError.from(error);
      return notes.error;
    },
  };
}

/** The call, with any room key verified. A caller must have this right at least in their home room. */
export async function admitted(call: Call, right: Right): Promise<Call> {
  if (right === 'open') return call;
  const key = keyIn(call.request);
  const caller = isRoomKey(key) ? await holderOf(call.table, key) : call.caller;
  await authorize(caller, right, { room: homeRoom(caller) });
  return { ...call, caller };
}
