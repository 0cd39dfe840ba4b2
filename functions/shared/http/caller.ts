// Who is asking, as far as the Authorization header tells.
import { isRoomKey } from '../../../lib/model/room-key.js';
import { authorize, type Caller, homeRoom, type Right } from '../operations/access.js';
import type { Context } from '../operations/operation.js';
import { holderOf } from '../operations/room-keys.js';
import { sameSecret } from '../operations/same-secret.js';
import type { Access } from '../runtime/settings.js';
import type { HttpRequest } from './request.js';

const keyIn = ({ headers }: HttpRequest): string =>
  /^\s*Bearer\s+(.+)/i.exec(headers.authorization ?? '')?.[1]?.trim() ?? '';

/** Every caller starts as a visitor, until a room key or a platform's signature shows more. */
export function visitorOf(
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

/** Verifies any room key, and refuses a caller who lacks this right even in their home room. */
export async function admit(call: Context & { request: HttpRequest }, right: Right): Promise<void> {
  if (right === 'open') return;
  const key = keyIn(call.request);
  if (isRoomKey(key)) call.caller = await holderOf(call.table, key);
  await authorize(call.caller, right, { room: homeRoom(call.caller) });
}
