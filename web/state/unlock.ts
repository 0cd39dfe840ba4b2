// What is typed or pasted into the form for a key.
import { claimsOf } from '../../lib/model/room-key.js';
import { explain, isRefusal, isWorthRetrying, notAccepted } from '../answers.js';
import { signal } from '../libraries.js';
import { readLink, roomOf, type View } from './address.js';
import { clientWith, dropKey, keepLink, tabKey, viewers } from './keys.js';
import { clearNotices, tell } from './notices.js';
import { sought, subjectOf } from './place.js';
import { amend, go, isLocked, show, view } from './show.js';

export const isChecking = signal(false);

let request = new AbortController();

/** Loads the address with a new key. Only an address that says nothing gives way to the key's. */
function lookAgain(home: View): void {
  clearNotices();
  if (isLocked.value) sought.place = subjectOf(view.value);
  // Back should not return to a page that only asked for a key.
  if (!location.search) (isLocked.value ? amend : go)(home);
  else show();
  // A game's address need not name its room.
  if (home.room && home.room !== roomOf(view.value) && (view.value.room || !view.value.game))
    tell({ keyPrompt: `That opens the room “${home.room}”, and not this one.` });
}

/** A key is used only once the service has accepted it, so a mistyped one replaces nothing. */
async function tryKey(key: string, aborter: AbortSignal): Promise<'keep' | undefined> {
  isChecking.value = true;
  try {
    await clientWith(key, aborter).listGames({ limit: 1 });
    tabKey.value = key;
    lookAgain({ room: claimsOf(key)?.room });
  } catch (error) {
    if (!aborter.aborted)
      tell({ keyPrompt: isRefusal(error) ? notAccepted(key, error) : explain(error) });
    if (isWorthRetrying(error)) return 'keep';
  } finally {
    if (!aborter.aborted) isChecking.value = false;
  }
}

/** Takes a key, or a link with any words around it. Says `keep` if the text is worth another try. */
export async function unlock(text: string): Promise<'keep' | undefined> {
  request.abort();
  request = new AbortController();
  isChecking.value = false;
  const query = /(?:https?:\/\/[^\s?#]*|(?=\?room=))([^\s|]*)/.exec(text)?.[1];
  if (query === undefined && /^[ -~]+$/.test(text)) return tryKey(text, request.signal);

  const { key, view: linked } = readLink(`${location.origin}/${query ?? ''}`);
  const room = key && keepLink(key, linked.player);
  if (room) lookAgain({ ...linked, room });
  else if (query === undefined)
    tell({ keyPrompt: 'Paste a whole link, or a key of ASCII letters, digits and signs.' });
  else if (key !== undefined) tell({ keyPrompt: 'That link is damaged or cut short.' });
  else tell({ keyPrompt: 'That address has no key in it. Paste the link that the bot gave you.' });
}

export function forgetKeys(): void {
  for (const { key } of viewers()) dropKey(key);
  go(view.value);
}
