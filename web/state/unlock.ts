// What is typed or pasted into the form for a key.

import type { PasslineError } from '../../lib/client/passline-error.js';
import { claimsOf } from '../../lib/model/room-key.js';
import { isWorthRetrying } from '../explain.js';
import { batch, signal } from '../libraries.js';
import { readLink, type View } from './address.js';
import { clientWith, complainOf, entered, isShut, keepLink, keyPrompt } from './keys.js';
import { amend, go, room, view } from './navigation.js';
import { refresh } from './refresh.js';
import { shownGame } from './shown-game.js';

/** Text that is refused would be refused again. */
type Verdict = 'refused' | undefined;

export const isChecking = signal(false);

let request = new AbortController();

/** Runs `adopt`, which may store a key, and shows the view that it returns. */
function openWith(adopt: () => View): void {
  // Back should not return to a room that only asked for a key.
  const show = isShut.value ? amend : go;
  // A game that could not be shown stays in the address, since this key or the next may open it.
  const game = shownGame.state.value.answer ? undefined : view.value.game;
  batch(() => {
    show({ game, ...adopt() });
    refresh();
  });
}

/** A key is used only once the service has accepted it, so a mistyped one replaces nothing. */
async function tryKey(key: string, aborter: AbortSignal): Promise<Verdict> {
  const claimed = claimsOf(key)?.room;
  isChecking.value = true;
  try {
    await clientWith(key, aborter).listGames({ limit: 1 });
    openWith(() => {
      entered.value = key;
      return claimed && claimed !== room.value ? { room: claimed } : view.value;
    });
  } catch (error) {
    if (aborter.aborted) return undefined;
    complainOf(key, error as PasslineError);
    if (!isWorthRetrying(error)) return 'refused';
  } finally {
    if (!aborter.aborted) isChecking.value = false;
  }
}

/** Takes a key, or a link with any words around it. */
export async function unlock(text: string): Promise<Verdict> {
  request.abort();
  request = new AbortController();
  isChecking.value = false;
  const query = /(?:https?:\/\/[^\s?#]*|(?=\?room=))([^\s|]*)/.exec(text)?.[1];
  const { key, view: linked } = readLink(`${location.origin}/${query ?? ''}`);
  // Someone who was sent an event's dates pastes their own link in order to see those.
  const sought = isShut.value && claimsOf(key ?? '')?.room === room.value ? view.value : {};
  if (key !== undefined) openWith(() => ({ ...sought, ...keepLink(key, linked) }));
  else if (query && !isShut.value) openWith(() => linked);
  else if (query === undefined && /^[ -~]+$/.test(text)) return tryKey(text, request.signal);
  else {
    keyPrompt.value = 'Paste a whole link, or a key of ASCII letters, digits and signs.';
    return 'refused';
  }
}
