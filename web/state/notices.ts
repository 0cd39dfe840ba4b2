// What the page has to say, apart from its snapshot.
import type { KeyError } from '../../lib/model/service-error.js';
import type { Game } from '../../lib/model/types.js';
import { signal } from '../libraries.js';
import type { FilterName } from './address.js';
import type { Seat } from './attempts.js';

/** An error message for each bad input. `name` is the "Your name" box beside Play. */
export type BoxErrors = Partial<Record<FilterName | 'name', string>>;

interface Notices {
  boxErrors?: BoxErrors;
  isSearching?: true;
  /** Opens the form for a key, with this error unless it is empty. */
  keyPrompt?: string;
  deadLink?: KeyError;
  /** The latest play has failed or, without an `error`, its answer is overdue. */
  setback?: { seat: Seat; error?: unknown };
  /** A game that arrived after the user opened another room or game. */
  setAside?: Game;
  download?: string;
}

export const notices = signal<Notices>({});

export function tell(more: Notices): void {
  notices.value = { ...notices.peek(), ...more };
}

/** Going to a view clears them all, but for news of a play whose game has not been seen yet. */
export function clearNotices(more?: Notices): void {
  const { setback, setAside } = notices.peek();
  notices.value = { setback: setback?.error ? undefined : setback, setAside, ...more };
}
