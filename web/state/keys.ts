// The keys that this tab holds, and what the service has said of them.
import { type Client, createClient } from '../../lib/client/client.js';
import { PasslineError } from '../../lib/client/passline-error.js';
import { isPlatformRoom } from '../../lib/model/names.js';
import { claimsOf, isRoomKey } from '../../lib/model/room-key.js';
import type { KeyError } from '../../lib/model/service-error.js';
import { explain } from '../explain.js';
import { batch, computed, signal } from '../libraries.js';
import { roomOf, type View } from './address.js';
import { room } from './navigation.js';
import { refresh, reloads, untilRefresh } from './refresh.js';
import { SERVICE } from './settings.js';
import { stored } from './stored.js';

/** Retries after a 429 or `stats_pending`: counting a long history takes several requests. */
const PATIENCE = 30;

interface RoomsKey {
  room: string;
  key: string;
}

/** The key that was typed in. Keys from links are kept apart, so opening one never replaces it. */
export const entered = stored('key', '');
/** Browsers have stored a link's error under the name `fault`. */
const links = stored<(RoomsKey & { player?: string; fault?: KeyError })[]>('links', []);

/** The room that last refused a request without a key. */
const shutRoom = signal<string | undefined>(undefined);

/** The key form's error message. Undefined hides the form, and "" opens it with no error. */
export const keyPrompt = untilRefresh<string | undefined>(undefined);

export const isOperator = computed(() => entered.value !== '' && !isRoomKey(entered.value));
export const holdsKeys = computed(() => entered.value !== '' || links.value.length > 0);

const enteredKeyFor = (name: string): string =>
  (claimsOf(entered.value)?.room ?? name) === name ? entered.value : '';

export function keyFor(name: string): string {
  const link = links.value.findLast(({ room, fault }) => room === name && !fault);
  return enteredKeyFor(name) || (link?.key ?? '');
}

/** The keys to try for a game, in order: the current room's, none, then all others in this tab. */
export function allKeys(): string[] {
  const others = links.value.map((link) => keyFor(link.room));
  return [...new Set([keyFor(room.value), '', entered.value, ...others])];
}

/** The room, right and expiry of the key in use, if it is a room key. */
export const claims = computed(() => claimsOf(keyFor(room.value)));

/** True with a read-only key, as from chat's "link". The page then leads with the games. */
export const isMember = computed(() => claims.value?.can === 'read');

/** The player that the link in use was made for. */
export const ownPlayer = computed(
  () => links.value.find(({ key }) => key === keyFor(room.value))?.player,
);

/** What is wrong with this room's latest link. An earlier link, or none, may still open the room. */
export const linkError = computed(() =>
  enteredKeyFor(room.value)
    ? undefined
    : links.value.findLast((link) => link.room === room.value)?.fault,
);

export const isShut = computed(() => shutRoom.value === room.value && !keyFor(room.value));

export function mayPlayIn(name: string): boolean {
  return !isShut.value && !isPlatformRoom(name) && claimsOf(keyFor(name))?.can !== 'read';
}

/** The room for an address that names none, if this tab's keys suggest one. */
export function homeRoom(): string | undefined {
  if (isOperator.value) return undefined;
  const link = links.value.findLast(({ fault }) => !fault) ?? links.value.at(-1);
  return claimsOf(entered.value)?.room ?? link?.room;
}

/** Stores a link's key, and returns its view in the key's room (the URL's, if it is damaged). */
export function keepLink(key: string, view: View): View {
  const claimed = claimsOf(key)?.room;
  const link = { room: claimed ?? roomOf(view), key, player: view.player };
  const others = links.value.filter((other) => other.key !== key);
  links.value = [...others, claimed ? link : { ...link, fault: 'damaged' }];
  return { ...view, room: link.room };
}

export function clientWith(apiKey: string, signal?: AbortSignal): Client {
  return createClient({ url: SERVICE, apiKey, signal, retries: 2, patience: PATIENCE });
}

// Nothing else is asked of a room that is shut, so this finds out when it has been opened to all.
reloads.subscribe(async () => {
  if (!isShut.value) return;
  const asked = { room: room.value, limit: 1 };
  const page = await clientWith('')
    .listGames(asked)
    .catch(() => undefined);
  if (page?.games && shutRoom.value === asked.room) shutRoom.value = undefined;
});

export function complainOf(key: string, error: PasslineError): void {
  const notAccepted = `That key was not accepted.${isRoomKey(key) ? ` ${error.message}` : ''}`;
  keyPrompt.value = error.code === 'unauthorized' ? notAccepted : explain(error);
}

export function forgetKeys(): void {
  batch(() => {
    entered.value = '';
    links.value = [];
    refresh();
  });
}

/** On a 401, drops the key that was sent, or locks the room if none was. A stale 401 is ignored. */
export function noteBadKey(error: unknown, sent: RoomsKey): void {
  if (!(error instanceof PasslineError) || error.code !== 'unauthorized') return;
  if (sent.key !== keyFor(sent.room)) return;
  if (!sent.key) {
    shutRoom.value = sent.room;
  } else if (enteredKeyFor(sent.room)) {
    entered.value = '';
    complainOf(sent.key, error);
  } else {
    const fault = error.reason ?? 'revoked';
    links.value = links.value.map((link) => (link.key === sent.key ? { ...link, fault } : link));
  }
}
