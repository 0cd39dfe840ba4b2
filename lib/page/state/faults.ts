// What is wrong with a box, in the page's own labels. The service would name its parameters.
import { isName, MAX_NAME_LENGTH, ROOM_NAME } from '../../model/names.js';
import { computed } from '../libraries.js';
import { type Filter, type FilterName, instantOf, roomOf } from './address.js';
import { view } from './navigation.js';

export type Faults = Partial<Record<FilterName, string>>;

export const DATE_ORDER = 'To must not be earlier than From.';

export function nameFault(label: string, name: string | undefined): string | undefined {
  if (!name || isName(name)) return undefined;
  return `${label} can have up to ${MAX_NAME_LENGTH} characters, and no control characters.`;
}

export function faultsOf(filter: Filter): Faults {
  const faults: Faults = {};
  if (!ROOM_NAME.test(roomOf(filter))) {
    faults.room = 'Room can have up to 64 of the letters A to Z, digits, “-” and “_”.';
  }
  const playerFault = nameFault('Player', filter.player);
  if (playerFault) faults.player = playerFault;

  const since = instantOf(filter.since);
  const until = instantOf(filter.until);
  if (filter.since && !since) faults.since = 'From must be a whole, real date.';
  if (filter.until && !until) faults.until = 'To must be a whole, real date.';
  if (since && until && since >= until) faults.until = DATE_ORDER;
  return faults;
}

export const addressFaults = computed(() => faultsOf(view.value));

/** Whether the address has a room and a player that can be asked about. */
export const hasScope = computed(() => !addressFaults.value.room && !addressFaults.value.player);
