// The Show button, which turns the filter boxes into a view.
import { explain, isWorthRetrying } from '../explain.js';
import { batch, signal } from '../libraries.js';
import { FILTERS, inRoom, roomOf, type View } from './address.js';
import { errorsOf } from './box-errors.js';
import { complain, filterValue, openList, typed, typedRoom } from './boxes.js';
import { clientWith, keyFor, keyPrompt } from './keys.js';
import { go, view } from './navigation.js';
import { playerMeantBy } from './players.js';
import { refresh, reset } from './refresh.js';

export const searchesUnderWay = signal(0);

async function lookUp(room: string, name: string): Promise<{ id?: string; doubt?: string }> {
  searchesUnderWay.value++;
  try {
    return playerMeantBy(name, await clientWith(keyFor(room)).findPlayers({ room, name }));
  } catch (error) {
    // If the room needs a key, or has too many players to search, the text is taken for an id.
    if (!isWorthRetrying(error)) return { id: name };
    return { doubt: `The name was not looked up. ${explain(error)}` };
  } finally {
    searchesUnderWay.value--;
  }
}

/** What the user is in the middle of: the text in the boxes, and the form for a key. */
const UNDER_WAY = [typed, keyPrompt];

export const dropMessages = (): void => reset(...UNDER_WAY);
export const refreshInPlace = (): void => refresh(...UNDER_WAY);

/** Refreshes the page and applies the filter boxes. False if one is invalid, unclear or retyped. */
export async function show(): Promise<boolean> {
  const boxes = typed.value;
  const base = inRoom(view.value, typedRoom.value);
  const said = FILTERS.map((name) => [name, filterValue(name, base[name])]);
  const next: View = { ...base, ...Object.fromEntries(said) };
  if (complain(errorsOf(next))) return false;

  const name = !boxes.pickedId && boxes.player?.trim();
  const { id, doubt } = name ? await lookUp(roomOf(next), name) : { id: boxes.pickedId };
  if (typed.value !== boxes) return false;

  batch(() => {
    if (doubt) {
      refreshInPlace();
      complain({ player: doubt });
      openList.value = 'player';
    } else {
      refresh();
      go({ ...next, player: id ?? next.player });
    }
  });
  return !doubt;
}
