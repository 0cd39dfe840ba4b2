// Validates the inputs here, so that an error says "From" where the service's would say "since".
import { isName, MAX_NAME_LENGTH, ROOM_NAME } from '../../lib/model/names.js';
import { computed } from '../libraries.js';
import { type Filter, type FilterName, instantOf, roomOf } from './address.js';
import { view } from './navigation.js';

/** An error message for each bad input. `name` is the "Your name" box beside Play. */
export type BoxErrors = Partial<Record<FilterName | 'name', string>>;

export function errorsOf(boxes: Filter & { name?: string }): BoxErrors {
  const boxErrors: BoxErrors = {};
  const nameRule = `can have up to ${MAX_NAME_LENGTH} characters, and no control characters.`;
  if (boxes.name && !isName(boxes.name)) boxErrors.name = `Your name ${nameRule}`;
  if (!ROOM_NAME.test(roomOf(boxes)))
    boxErrors.room = 'Room can have up to 64 of the letters A to Z, digits, “-” and “_”.';
  if (boxes.player && !isName(boxes.player)) boxErrors.player = `Player ${nameRule}`;

  const [since, until] = [boxes.since, boxes.until].map(instantOf);
  if (boxes.since && !since) boxErrors.since = 'From must be a whole, real date.';
  if (boxes.until && !until) boxErrors.until = 'To must be a whole, real date.';
  if (since && until && since >= until) boxErrors.until = 'To must not be earlier than From.';
  return boxErrors;
}

export const addressErrors = computed(() => errorsOf(view.value));

/** The URL's room and player, or undefined if either is invalid. */
export const scope = computed(() => {
  const { room, player } = addressErrors.value;
  return room || player ? undefined : { room: roomOf(view.value), player: view.value.player };
});
