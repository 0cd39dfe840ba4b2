// The filters are a form that makes an address. A box shows the address until it is typed into.
import { dateAfter } from '../../lib/model/day-range.js';
import { readInstant } from '../../lib/model/instant.js';
import { whoIsMeant } from '../../lib/model/name-search.js';
import { isName, MAX_NAME_LENGTH, ROOM_NAME } from '../../lib/model/names.js';
import { explain, isWorthRetrying } from '../answers.js';
import { computed, signal } from '../libraries.js';
import { FILTERS, type FilterName, inRoom, listOf, roomOf, type View } from './address.js';
import { viewerIn } from './keys.js';
import { type BoxErrors, notices, tell } from './notices.js';
import { clientWith } from './service.js';
import { go, view, zone } from './show.js';

/** `pickedId` is the id of a player who was picked from the suggestions. */
export const typed = signal<View & { pickedId?: string }>({});
export const openList = signal<'room' | 'player' | undefined>(undefined);

/** The room in the Room box, even before Show is pressed. */
export const typedRoom = computed(() => roomOf({ ...view.value, ...typed.value }));

export function clearBoxes(): void {
  // Only the browser knows of a date that is half typed.
  document.forms.namedItem('filters')?.reset();
  typed.value = {};
}
computed(() => listOf(view.value)).subscribe(clearBoxes);

const NAME_RULE = `can have up to ${MAX_NAME_LENGTH} characters, and no control characters.`;
const DATE_RULE = 'must be a whole, real date.';
const YEAR_RULE = 'needs all four digits of its year.';

/** The boxes are checked here, so that an error says "From" where the service's would say "since". */
export function errorsOf(boxes: View & { name?: string }): BoxErrors {
  const { name, room, player, since, until } = boxes;
  const errors: BoxErrors = {};
  if (name && !isName(name)) errors.name = `Your name ${NAME_RULE}`;
  if (!ROOM_NAME.test(roomOf({ room })))
    errors.room = 'Room can have up to 64 of the letters A to Z, digits, “-” and “_”.';
  if (player && !isName(player)) errors.player = `Player ${NAME_RULE}`;

  const [from, to] = [since, until].map((text = '') => readInstant(text, zone.value));
  if (from && to && from >= to) errors.until = 'To must not be earlier than From.';
  // A date box takes a typed "26" for the year 0026.
  if (since && (!from || from < '1')) errors.since = `From ${from ? YEAR_RULE : DATE_RULE}`;
  if (until && (!to || to < '1')) errors.until = `To ${to ? YEAR_RULE : DATE_RULE}`;
  return errors;
}

export const boxErrors = computed(() => notices.value.boxErrors ?? errorsOf(view.value));

/** Replaces the boxes' error messages, and focuses the first bad box. False if there is none. */
export function complain(errors: BoxErrors): boolean {
  tell({ boxErrors: errors });
  const [first] = Object.keys(errors);
  if (first) document.getElementById(first)?.focus();
  return Boolean(first);
}

export function edit(name: FilterName, text: string, pickedId?: string): void {
  typed.value = { ...typed.value, [name]: text, ...(name === 'player' && { pickedId }) };
  complain({});
}

function boxValue(name: FilterName): string | undefined {
  const box = document.getElementById(name) as HTMLInputElement;
  // A half-filled date input has the value "". Text that is no date makes `errorsOf` report it.
  if (box.validity.badInput) return 'unfinished';
  const text = typed.value[name]?.trim();
  if (name !== 'until' || box.type !== 'date' || !text || !readInstant(text)) return text;
  // 9999-12-31 has no next day that the service accepts, so it gives no upper bound.
  const nextDay = dateAfter('day', text);
  return readInstant(nextDay) ? nextDay : '';
}

/** The address's player is always an id, so a typed name gives that, or else a `doubt` to show. */
async function lookUp(room: string, name: string): Promise<{ id?: string; doubt?: string }> {
  tell({ isSearching: true });
  try {
    const { players } = await clientWith(viewerIn(room).key).findPlayers({ room, name });
    if (players.length === 0) return { doubt: 'Nobody in this room has that name now.' };
    const { meant } = whoIsMeant(name, players);
    return meant ? { id: meant.player } : { doubt: 'Which player do you mean?' };
  } catch (error) {
    // If the room needs a key, or has too many players to search, the text is taken for an id.
    if (!isWorthRetrying(error)) return { id: name };
    return { doubt: `The name was not looked up. ${explain(error)}` };
  } finally {
    tell({ isSearching: undefined });
  }
}

/** Goes to the address that the boxes make. False if one is invalid, unclear or typed into again. */
export async function submitFilters({ staysHere = false } = {}): Promise<boolean> {
  const boxes = typed.value;
  const base = inRoom(view.value, typedRoom.value);
  const said = FILTERS.map((name) => [name, boxValue(name) ?? base[name]]);
  const next: View = { ...base, ...Object.fromEntries(said) };
  if (complain(errorsOf(next))) return false;

  const name = !boxes.pickedId && boxes.player?.trim();
  const { id, doubt } = name ? await lookUp(roomOf(next), name) : { id: boxes.pickedId };
  if (typed.value !== boxes) return false;
  if (doubt) openList.value = 'player';
  if (complain(doubt ? { player: doubt } : {})) return false;
  clearBoxes();
  go({ ...next, player: id ?? next.player }, staysHere ? undefined : 'history-card');
  return true;
}
