// The filter boxes. Each shows the address until something is typed into it.
import { shownName } from '../../model/names.js';
import { boundsOf, dayOf, momentBefore } from '../../model/periods.js';
import { batch, computed, effect, signal } from '../libraries.js';
import { FILTERS, type Filter, type FilterName, instantOf, roomOf, type View } from './address.js';
import { board } from './board.js';
import { addressFaults, DATE_ORDER, type Faults, faultsOf } from './faults.js';
import { games } from './games.js';
import { claims } from './keys.js';
import { entry, filterKey, go, room, view } from './navigation.js';
import { chosenPlayer, lookup, namesChosenPlayer } from './players.js';
import { record } from './record.js';
import { zone } from './zone.js';

export const typed = signal<Filter>({});
const typedFaults = signal<Faults>({});

function clearTyped(): void {
  batch(() => {
    typed.value = {};
    typedFaults.value = {};
  });
}

// Only a step to other filters clears the boxes. A correction of the address can come mid-word.
let last = { entry: '', filter: '' };
effect(() => {
  const now = { entry: entry.value, filter: filterKey.value };
  if (now.entry !== last.entry && now.filter !== last.filter) clearTyped();
  last = now;
});

// A room key fixes the Room box.
claims.subscribe((held) => {
  if (held) typed.value = { ...typed.value, room: undefined };
});

export function type(name: FilterName, text: string): void {
  batch(() => {
    typed.value = { ...typed.value, [name]: text };
    typedFaults.value = { ...typedFaults.value, [name]: undefined };
    if (name === 'since' && typedFaults.value.until === DATE_ORDER) {
      typedFaults.value = { ...typedFaults.value, until: undefined };
    }
  });
}

export function faultOf(name: FilterName): string | undefined {
  const addressed = addressFaults.value[name];
  const causes: FilterName[] = addressed === DATE_ORDER ? ['since', 'until'] : [name];
  const isTouched = causes.some((box) => typed.value[box] !== undefined);
  return typedFaults.value[name] ?? (isTouched ? undefined : addressed);
}

export function complain(faults: Faults): void {
  typedFaults.value = faults;
  document.getElementById(FILTERS.find((name) => faults[name]) ?? '')?.focus();
}

/** A date box cannot hold a time from the address, and would drop that filter unseen. */
export function isDateBox(name: 'since' | 'until'): boolean {
  const moment = instantOf(view.value[name]);
  return moment ? moment === boundsOf('day', moment, zone.value).from : !view.value[name];
}

/** An end with a time is itself left out, so its box is Before rather than To. */
export function endsAtTime(): boolean {
  return !isDateBox('until') && Boolean(instantOf(view.value.until));
}

export function textOf(name: FilterName): string {
  const text = typed.value[name];
  const addressed = view.value[name];
  if (text !== undefined || !addressed) return text ?? '';
  if (name === 'player' && chosenPlayer.value) return shownName(chosenPlayer.value);
  if (name === 'room' || name === 'player' || !isDateBox(name)) return addressed;
  // To is the last day that is shown, while the address has the first moment that is not.
  const moment = instantOf(addressed) as string;
  return dayOf(name === 'until' ? momentBefore('day', moment, zone.value) : moment, zone.value);
}

function filterValue(name: FilterName): string | undefined {
  // A date box calls a date that is half filled in empty.
  const box = document.getElementById(name) as HTMLInputElement | null;
  if (box?.validity.badInput) return 'unfinished';

  const text = typed.value[name]?.trim();
  if (text === undefined || (name === 'player' && namesChosenPlayer(text))) return view.value[name];
  const lastDay = name === 'until' && !endsAtTime() && instantOf(text);
  if (!lastDay) return text;
  const nextDay = dayOf(boundsOf('day', lastDay, zone.value).until as string, zone.value);
  // The service knows no day after the year 9999.
  return instantOf(nextDay) && nextDay;
}

/** Where Play plays: the room in the box, whether or not Show was pressed. */
export const typedRoom = computed(() => roomOf({ room: typed.value.room ?? room.value }));

/** Shows what the boxes say, afresh if it is shown already. False if a box is at fault. */
export function applyBoxes(): boolean {
  const said = Object.fromEntries(FILTERS.map((name) => [name, filterValue(name)]));
  const next: View = { ...view.value, ...said };
  const faults = faultsOf(next);
  if (Object.keys(faults).length > 0) {
    complain(faults);
    return false;
  }
  const shown = filterKey.value;
  batch(() => {
    go(roomOf(next) === room.value ? next : { ...next, game: undefined });
    clearTyped();
  });
  if (filterKey.value === shown) for (const part of [games, lookup, record, board]) part.load();
  return true;
}
