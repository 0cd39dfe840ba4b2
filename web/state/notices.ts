// What the page has to say, apart from its snapshot. Going to a view clears it.
import type { KeyError } from '../../lib/model/service-error.js';
import { signal } from '../libraries.js';
import type { FilterName } from './address.js';

/** An error message for each bad input. `name` is the "Your name" box beside Play. */
export type BoxErrors = Partial<Record<FilterName | 'name', string>>;

interface Notices {
  boxErrors?: BoxErrors;
  isSearching?: true;
  /** Opens the form for a key, with this error unless it is empty. */
  keyPrompt?: string;
  deadLink?: KeyError;
  download?: string;
}

export const notices = signal<Notices>({});

export function tell(more: Notices): void {
  notices.value = { ...notices.peek(), ...more };
}
