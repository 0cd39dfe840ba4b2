// Every decision about who may do what is made here, for the API, chat and MCP alike.

import { DEFAULT_ROOM, isPlatformRoom } from '../../../lib/model/names.js';
import type { KeyRight } from '../../../lib/model/room-key.js';
import { ServiceError } from '../../../lib/model/service-error.js';
import type { Access } from '../runtime/settings.js';
import type { Scope } from '../store/keys.js';

/** Anyone has `open`. `enter` needs some valid key, unless the service is public. */
export type Right = 'open' | 'enter' | 'read' | 'play' | 'link' | 'forget' | 'move' | 'manage';

export type Caller =
  /** A chat user, named in a platform's verified webhook. They are alone in a direct message. */
  | { kind: 'member'; room: string; player: string | null; isAlone?: boolean | undefined }
  /** Someone who sent a valid room key. `secret` is the room's secret that signed it. */
  | { kind: 'key holder'; room: string; can: KeyRight; secret: string }
  | Visitor;

/** Any other caller. The API key is checked only on demand, as that may call Secrets Manager. */
interface Visitor {
  kind: 'visitor';
  access: Access;
  /** In any form, right or wrong. */
  hasSentKey: boolean;
  hasApiKey(): Promise<boolean>;
  isApiKeySet(): Promise<boolean>;
}

/** The rights of each kind of caller. The operator, who has the API key, has them all. */
const RIGHTS: Record<'member' | KeyRight | 'public', Right[]> = {
  member: ['enter', 'read', 'play', 'link', 'forget', 'move'],
  read: ['enter', 'read'],
  play: ['enter', 'read', 'play', 'link', 'forget'],
  public: ['enter', 'read', 'play', 'link'],
};

const forbidden = (message: string): ServiceError => new ServiceError('forbidden', message);

export function homeRoom(caller: Caller): string {
  return caller.kind === 'visitor' ? DEFAULT_ROOM : caller.room;
}

async function visitorError(
  visitor: Visitor,
  right: Right,
  room: string,
): Promise<ServiceError | undefined> {
  // A public service refuses a wrong key too, or a room's bot would play in the lobby.
  if ((visitor.hasSentKey || visitor.access !== 'public') && !(await visitor.hasApiKey()))
    return keyNeeded(visitor, 'This service is private');
  const isPlatforms = isPlatformRoom(room) && right !== 'enter';
  if (isPlatforms && right === 'play')
    return forbidden(`Only its chat platform plays in the room "${room}".`);

  const isForAll = RIGHTS.public.includes(right) && !isPlatforms;
  if (isForAll || (await visitor.hasApiKey())) return undefined;
  return keyNeeded(
    visitor,
    isPlatforms ? "A chat platform's room is private" : 'This is not open to everyone',
  );
}

async function keyNeeded(visitor: Visitor, reason: string): Promise<ServiceError> {
  const advice = (await visitor.isApiKeySet())
    ? ''
    : ' The service has no key yet: start it with API_KEY set or, on AWS, give its secret a value.';
  const message = visitor.hasSentKey
    ? 'The key is wrong, or was not sent as "Authorization: Bearer KEY".'
    : `${reason}: send a key as "Authorization: Bearer KEY".`;
  return new ServiceError('unauthorized', message + advice);
}

export async function accessError(
  caller: Caller,
  right: Right,
  { room, player }: Scope,
): Promise<ServiceError | undefined> {
  if (right === 'open') return undefined;
  if (caller.kind === 'visitor') return visitorError(caller, right, room);
  if (room !== caller.room) return forbidden(`This key opens only the room "${caller.room}".`);
  if (caller.kind === 'key holder') {
    return RIGHTS[caller.can].includes(right)
      ? undefined
      : forbidden(`A room's "${caller.can}" key may not do this.`);
  }
  const isAllowed =
    RIGHTS.member.includes(right) && (right !== 'forget' || player === caller.player);
  return isAllowed ? undefined : forbidden('A member may not do this.');
}

export async function authorize(caller: Caller, right: Right, subject: Scope): Promise<void> {
  const error = await accessError(caller, right, subject);
  if (error) throw error;
}

/** True for someone whom a public service lets in without any key. */
export async function isStranger(caller: Caller): Promise<boolean> {
  return caller.kind === 'visitor' && !(await caller.hasApiKey());
}
