// The keys that this tab holds, and what the service has said of them.
import { PasslineError } from '../../client/passline-error.js';
import type { ClientOptions } from '../../client/transport.js';
import { isPlatformRoom } from '../../model/names.js';
import { claimsOf, isRoomKey } from '../../model/room-key.js';
import { batch, computed, signal } from '../libraries.js';
import { go, room } from './navigation.js';
import { stored } from './stored.js';

interface RoomsKey {
  room: string;
  key: string;
}

/** Links are kept apart from the key that was entered, so that opening one never replaces it. */
const entered = stored('key', '');
const links = stored<RoomsKey[]>('links', []);

/** The latest refusal of a link, or of a request without a key. */
const refusal = signal<(RoomsKey & { detail: string }) | undefined>(undefined);

/** Why the form for a key is open, when the room itself does not call for it. */
export const keyPrompt = signal<{ complaint?: string } | undefined>(undefined);

export const isOperator = computed(() => entered.value !== '' && !isRoomKey(entered.value));
export const holdsKeys = computed(() => entered.value !== '' || links.value.length > 0);

function enteredKeyFor(name: string): string | undefined {
  const claimed = claimsOf(entered.value)?.room ?? name;
  return entered.value && claimed === name ? entered.value : undefined;
}

function linkFor(name: string): string | undefined {
  return enteredKeyFor(name) ? undefined : links.value.find((link) => link.room === name)?.key;
}

export function keyFor(name: string): string {
  return enteredKeyFor(name) ?? linkFor(name) ?? '';
}

/** What the key in use says of itself, if it is a room key. */
export const claims = computed(() => claimsOf(keyFor(room.value)));

/** What keeps this room shut: the lack of any key, or what is wrong with its link. */
export const lock = computed((): 'private' | 'damaged' | 'expired' | 'revoked' | undefined => {
  const link = linkFor(room.value);
  if (link !== undefined && !claimsOf(link)) return 'damaged';
  const refused = refusal.value;
  if (refused?.room !== room.value || refused.key !== keyFor(room.value)) return undefined;
  if (link === undefined) return 'private';
  return refused.detail.includes('expired') ? 'expired' : 'revoked';
});

export function mayPlayIn(name: string): boolean {
  return !lock.value && !isPlatformRoom(name) && claimsOf(keyFor(name))?.can !== 'read';
}

/** The room for an address that names none, if this tab's keys suggest one. */
export function homeRoom(): string | undefined {
  if (isOperator.value) return undefined;
  return claimsOf(entered.value)?.room ?? links.value.at(-1)?.room;
}

/** Gives the link's room. A damaged key names none, so the address's is taken. */
export function keepLink(key: string, addressedRoom: string): string {
  const name = claimsOf(key)?.room ?? addressedRoom;
  links.value = [...links.value.filter((link) => link.room !== name), { room: name, key }];
  refusal.value = undefined;
  keyPrompt.value = undefined;
  return name;
}

export function enterKey(key: string): void {
  batch(() => {
    entered.value = key;
    refusal.value = undefined;
    keyPrompt.value = undefined;
    const claimed = claimsOf(key)?.room;
    if (claimed && claimed !== room.value) go({ room: claimed });
  });
}

export function forgetKeys(): void {
  batch(() => {
    entered.value = '';
    links.value = [];
  });
}

export function connection(key: string, signal: AbortSignal): ClientOptions {
  return { url: new URL('.', location.href), apiKey: key, signal };
}

/** Acts on a failure that is the refusal of a key, unless that key has been replaced since. */
export function noteRefusal(error: unknown, sent: RoomsKey): void {
  if (!(error instanceof PasslineError) || error.code !== 'unauthorized') return;
  if (sent.key !== keyFor(sent.room)) return;
  if (!enteredKeyFor(sent.room)) {
    refusal.value = { ...sent, detail: error.message };
    return;
  }
  batch(() => {
    entered.value = '';
    const why = isRoomKey(sent.key) ? ` ${error.message}` : '';
    keyPrompt.value = { complaint: `That key was not accepted.${why}` };
  });
}
