// What is typed or pasted into the form for a key.
import { claimsOf } from '../../lib/model/room-key.js';
import { batch } from '../libraries.js';
import { readLink, type View } from './address.js';
import { clientWith, complainOf, entered, isShut, keepLink, keyPrompt } from './keys.js';
import { amend, go, room, view } from './navigation.js';
import { refresh } from './refresh.js';
import { shownGame } from './shown-game.js';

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
async function tryKey(key: string, aborter: AbortSignal): Promise<void> {
  const claimed = claimsOf(key)?.room;
  // A public service lists games even for a wrong API key, so that key is tested on `listRooms`.
  await clientWith(key, aborter)[claimed ? 'listGames' : 'listRooms']({ limit: 1 });
  openWith(() => {
    entered.value = key;
    return claimed && claimed !== room.value ? { room: claimed } : view.value;
  });
}

/** Takes a key, or a link with any words around it. */
export function unlock(text: string): void {
  request.abort();
  request = new AbortController();
  const aborter = request.signal;
  const query = /(?:https?:\/\/[^\s?#]*|(?=\?room=))([^\s|]*)/.exec(text)?.[1];
  const { key, view: linked } = readLink(`${location.origin}/${query ?? ''}`);
  if (key !== undefined) openWith(() => keepLink(key, linked));
  else if (query && !isShut.value) openWith(() => linked);
  else if (query === undefined && /^[ -~]+$/.test(text))
    tryKey(text, aborter).catch((error) => aborter.aborted || complainOf(text, error));
  else keyPrompt.value = 'Paste a whole link, or a key of ASCII letters, digits and signs.';
}
