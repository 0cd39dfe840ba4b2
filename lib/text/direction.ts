const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Puts left-to-right marks around an Arabic or Hebrew name, which would otherwise reorder its line.
 * Some terminals and chats ignore Unicode's isolates. `shown` is the name with a chat's markup.
 */
export function inLine(name: string, shown = name): string {
  return RIGHT_TO_LEFT.test(name) ? `\u200e${shown}\u200e` : shown;
}

/** For a browser: text such as a date in Hebrew, which then keeps its own order within its line. */
export const isolated = (text: string): string =>
  RIGHT_TO_LEFT.test(text) ? `\u2067${text}\u2069` : text;
