// The filter inputs. Each shows its value from the URL until the user types into it.
import { shownName } from '../../lib/model/names.js';
import { boundsOf, dayOf, momentBefore } from '../../lib/model/periods.js';
import { computed, signal } from '../libraries.js';
import { FILTERS, type Filter, type FilterName, filterOf, instantOf, roomOf } from './address.js';
import { addressErrors, type BoxErrors } from './box-errors.js';
import { room, view } from './navigation.js';
import { chosenPlayer } from './players.js';
import { untilRefresh } from './refresh.js';
import { zone } from './settings.js';

/** What the user has typed. `pickedId` is the id of a player picked from the suggestions. */
export const typed = untilRefresh<Filter & { pickedId?: string }>({});
const typedErrors = untilRefresh<BoxErrors | undefined>(undefined);
export const boxErrors = computed(() => typedErrors.value ?? addressErrors.value);

export const openList = signal<'room' | 'player' | undefined>(undefined);

// A box follows its own part of the URL, so what is half typed outlasts a change to any other.
for (const name of FILTERS) {
  computed(() => filterOf(view.value)[name]).subscribe(() => {
    type(name, undefined);
    typedErrors.value = undefined;
  });
}

/** Replaces the inputs' error messages, and focuses the first bad input. False if there is none. */
export function complain(found: BoxErrors): boolean {
  typedErrors.value = found;
  const [first] = Object.keys(found);
  if (first) document.getElementById(first)?.focus();
  return Boolean(first);
}

/** Without text, the box shows the URL's value again. */
export function type(name: FilterName, text: string | undefined, pickedId?: string): void {
  typed.value = { ...typed.value, [name]: text, ...(name === 'player' && { pickedId }) };
  complain({});
}

/** False if the URL's value is not a plain day, which <input type="date"> would show as empty. */
export function isDateBox(name: 'since' | 'until'): boolean {
  const moment = instantOf(view.value[name]);
  return moment ? moment === boundsOf('day', moment, zone.value).from : !view.value[name];
}

/** True if `until` has a time of day. That bound is exclusive, so it is labelled Before, not To. */
export function endsAtTime(): boolean {
  return !isDateBox('until') && Boolean(instantOf(view.value.until));
}

export function textOf(name: FilterName): string {
  const text = typed.value[name];
  const addressed = view.value[name];
  if (text !== undefined || !addressed) return text ?? '';
  if (name === 'player' && !addressErrors.value.player)
    return chosenPlayer.value ? shownName(chosenPlayer.value) : '';
  if (name === 'room' || name === 'player' || !isDateBox(name)) return addressed;
  // The To box shows the last day that is included, while the URL's `until` is exclusive.
  const moment = instantOf(addressed) as string;
  return dayOf(name === 'until' ? momentBefore('day', moment, zone.value) : moment, zone.value);
}

export function filterValue(name: FilterName, ifUntouched: string | undefined): string | undefined {
  // A half-filled date input has the value "". Text that is no date makes `errorsOf` report it.
  const box = document.getElementById(name) as HTMLInputElement | null;
  if (box?.validity.badInput) return 'unfinished';

  const text = typed.value[name]?.trim();
  if (text === undefined) return ifUntouched;
  const lastDay = name === 'until' && !endsAtTime() && instantOf(text);
  if (!lastDay) return text;
  const nextDay = dayOf(boundsOf('day', lastDay, zone.value).until as string, zone.value);
  // 9999-12-31 has no next day that the service accepts, so it gives no upper bound.
  return instantOf(nextDay) && nextDay;
}

/** The room that the Play button uses: the one in the Room box, even before Show is pressed. */
export const typedRoom = computed(() => roomOf({ room: typed.value.room ?? room.value }));
