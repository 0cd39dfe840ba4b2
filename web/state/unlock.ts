// How keys and links come and go: by the form for a key, by a refusal, and by Forget.
import { claimsOf } from '../../lib/model/room-key.js';
import { explain, isRefusal, isWorthRetrying, notAccepted } from '../answers.js';
import { latestOnly } from '../latest-only.js';
import { signal } from '../libraries.js';
import { readLink, roomOf, type View } from './address.js';
import { nextDownload } from './download.js';
import { dropKey, keepLink, tabKey, tabLinks, viewers } from './keys.js';
import { notices, tell } from './notices.js';
import { clientWith, refusal } from './service.js';
import { amend, go, isLoading, isLocked, latest, show, view } from './show.js';

export const isChecking = signal(false);

const nextCheck = latestOnly();

export function stopChecking(): AbortSignal {
  isChecking.value = false;
  return nextCheck();
}

/** Loads the address with a new key. Only an address that says nothing gives way to the key's. */
function lookAgain(home: View): void {
  notices.value = {};
  // Back should not return to a page that only asked for a key.
  if (!location.search) (isLocked.value ? amend : go)(home);
  else show();
  // A game's address need not name its room.
  if (home.room && home.room !== roomOf(view.value) && (view.value.room || !view.value.game))
    tell({ keyPrompt: `That opens the room “${home.room}”, and not this one.` });
}

/** A key replaces another only once it has opened this room. One for another room is kept beside it. */
async function tryKey(key: string, aborter: AbortSignal): Promise<'keep' | undefined> {
  const room = claimsOf(key)?.room;
  isChecking.value = true;
  try {
    await clientWith(key, aborter).listGames({ limit: 1 });
    // One that was kept for this room would otherwise come first.
    tabLinks.value = tabLinks.value.filter((held) => held.player || held.room !== room);
    if (room && room !== roomOf(view.value)) keepLink({ key, view: {} }, tabLinks);
    else tabKey.value = key;
    lookAgain({ room });
  } catch (error) {
    if (aborter.aborted) return 'keep';
    tell({ keyPrompt: isRefusal(error) ? notAccepted(key, error) : explain(error) });
    if (isWorthRetrying(error)) return 'keep';
  } finally {
    if (!aborter.aborted) isChecking.value = false;
  }
}

/** Takes a key, or a link with any words around it. Says `keep` if the text is worth another try. */
export async function unlock(text: string): Promise<'keep' | undefined> {
  const aborter = stopChecking();
  const query = /(?:https?:\/\/[^\s?#]*|(?=\?room=))([^\s|]*)/.exec(text)?.[1];
  if (query === undefined && /^[ -~]+$/.test(text)) return tryKey(text, aborter);

  const link = readLink(`${location.origin}/${query ?? ''}`);
  const room = keepLink(link);
  if (room) lookAgain({ ...link.view, room });
  else if (query === undefined)
    tell({ keyPrompt: 'Paste a whole link, or a key of ASCII letters, digits and signs.' });
  else if (link.key) tell({ keyPrompt: 'That link is damaged or cut short.' });
  else tell({ keyPrompt: 'That address has no key in it. Paste the link that the bot gave you.' });
}

export function forgetKeys(): void {
  stopChecking();
  nextDownload();
  for (const { key } of viewers()) dropKey(key);
  go(view.value);
}

// Whatever was refused, its key is dropped and told of, and the page is loaded without it.
refusal.subscribe((refused) => {
  if (!refused) return;
  const { key, error } = refused;
  // Without a key, a load locks the page by itself. With one, the refusal was another room's.
  if (!key) return isLoading() || isLocked.value || latest.value?.viewer.key || show();
  if (!viewers().some((held) => held.key === key)) return;
  const isPasted = key === tabKey.value;
  tell(isPasted ? { keyPrompt: notAccepted(key, error) } : { deadLink: error.reason ?? 'revoked' });
  dropKey(key);
  show({ focus: isPasted ? 'key' : 'dead-link' });
});
