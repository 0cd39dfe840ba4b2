// The keys that this tab holds, and what the service has said of them.
import { PasslineError } from '../../client/passline-error.js';
import type { ClientOptions } from '../../client/transport.js';
import { isPlatformRoom } from '../../model/names.js';
import { claimsOf, isRoomKey } from '../../model/room-key.js';
import type { KeyFault } from '../../model/service-error.js';
import { batch, computed, signal } from '../libraries.js';
import { amend, go, room } from './navigation.js';
import { stored } from './stored.js';

interface RoomsKey {
  room: string;
  key: string;
}

/** Links are kept apart from the key that was entered, so that opening one never replaces it. */
const entered = stored('key', '');
const links = stored<(RoomsKey & { fault?: KeyFault })[]>('links', []);

/** The keys to go back to, until the one that was entered after them is accepted. */
const replaced = stored<string[]>('replaced', []);

/** The room that last refused a request without a key. */
const shutRoom = signal<string | undefined>(undefined);

/** Why the form for a key is open, when the room itself does not call for it. */
export const keyPrompt = signal<{ complaint?: string } | undefined>(undefined);

export const isOperator = computed(() => entered.value !== '' && !isRoomKey(entered.value));
export const holdsKeys = computed(() => entered.value !== '' || links.value.length > 0);

function enteredKeyFor(name: string): string | undefined {
  const claimed = claimsOf(entered.value)?.room ?? name;
  return entered.value && claimed === name ? entered.value : undefined;
}

function linkFor(name: string): string | undefined {
  return links.value.findLast((link) => link.room === name && !link.fault)?.key;
}

export function keyFor(name: string): string {
  return enteredKeyFor(name) ?? linkFor(name) ?? '';
}

/** The keys of the other rooms that this tab can open, and no key for the open ones. */
export function otherKeys(): string[] {
  const held = ['', entered.value, ...links.value.map((link) => keyFor(link.room))];
  return [...new Set(held)].filter((key) => key !== keyFor(room.value));
}

/** What the key in use says of itself, if it is a room key. */
export const claims = computed(() => claimsOf(keyFor(room.value)));

/** What is wrong with this room's latest link. An earlier link, or none, may still open the room. */
export const linkFault = computed(() =>
  enteredKeyFor(room.value)
    ? undefined
    : links.value.findLast((link) => link.room === room.value)?.fault,
);

/** What keeps this room shut: the lack of any key, or what is wrong with its link. */
export const lock = computed((): 'private' | KeyFault | undefined => {
  if (shutRoom.value !== room.value || keyFor(room.value)) return undefined;
  return linkFault.value ?? 'private';
});

export function mayPlayIn(name: string): boolean {
  return !lock.value && !isPlatformRoom(name) && claimsOf(keyFor(name))?.can !== 'read';
}

/** The room for an address that names none, if this tab's keys suggest one. */
export function homeRoom(): string | undefined {
  if (isOperator.value) return undefined;
  const link = links.value.findLast(({ fault }) => !fault) ?? links.value.at(-1);
  return claimsOf(entered.value)?.room ?? link?.room;
}

/** Gives the link's room. A damaged key names none, so the address's is taken. */
export function keepLink(key: string, addressedRoom: string): string {
  const claimed = claimsOf(key)?.room;
  const name = claimed ?? addressedRoom;
  const others = links.value.filter((link) => link.key !== key);
  links.value = [...others, { room: name, key, fault: claimed ? undefined : 'damaged' }];
  keyPrompt.value = undefined;
  return name;
}

export function enterKey(key: string): void {
  // Back should not return to a room that only asked for a key.
  const show = lock.value ? amend : go;
  batch(() => {
    replaced.value = [...replaced.value, entered.value].filter((old) => old && old !== key);
    entered.value = key;
    keyPrompt.value = undefined;
    const claimed = claimsOf(key)?.room;
    if (claimed && claimed !== room.value) show({ room: claimed });
  });
}

/** Notes that the service has accepted the key in use. */
export function noteAcceptance(): void {
  if (enteredKeyFor(room.value)) replaced.value = [];
}

export function forgetKeys(): void {
  batch(() => {
    entered.value = '';
    replaced.value = [];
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
  if (!sent.key) {
    shutRoom.value = sent.room;
  } else if (enteredKeyFor(sent.room)) {
    batch(() => {
      entered.value = replaced.value.at(-1) ?? '';
      replaced.value = replaced.value.slice(0, -1);
      const why = isRoomKey(sent.key) ? ` ${error.message}` : '';
      keyPrompt.value = { complaint: `That key was not accepted.${why}` };
    });
  } else {
    const fault = error.reason ?? 'revoked';
    links.value = links.value.map((link) => (link.key === sent.key ? { ...link, fault } : link));
  }
}
