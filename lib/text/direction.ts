const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Puts left-to-right marks around a name that would otherwise reorder the rest of its line. Marks
 * work in terminals and chats that know no isolates. `shown` is the name in a chat's formatting.
 */
export function inLine(name: string, shown = name): string {
  return RIGHT_TO_LEFT.test(name) ? `\u200e${shown}\u200e` : shown;
}
