/** No command is longer, and normalising a long run of accents takes quadratic time. */
const LONGEST_COMMAND = 500;

/** Text such as "top week" needs no tidying, and so skips the slow-to-compile Unicode patterns. */
const PLAIN = /^[a-z\d ]{0,20}$/;

/** Twitch clients add such characters to a repeated message. U+20E3 makes a digit a key cap. */
const invisible = (): RegExp => /[\p{Default_Ignorable_Code_Point}\p{Cf}]|\u20e3/gu;
/** Spaces and control characters, such as IRC's formatting codes and a colour code's digits. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: that code is a control character
const BLANK = /(?:\u0003\d{0,2}(?:,\d\d?)?|[\s\p{Cc}\u2800])+/gu;
/** Turkish "İ" in lower case, and the dotless "ı". Both are read as "i", as in "HİSTORY". */
const TURKISH_I = /i\u0307|ı/g;
/** Markdown's marks for a quote, a heading or a list. Further on, a "-" may be a minus. */
const LINE_MARKS = /^[ >#•-]+(?=[^ >#•-])/;
/** Slack sends an emoji as its name between colons. */
const emoji = (): RegExp =>
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}]|:(?:[a-z][\w-]*|\+1):/gu;
const opening = (): RegExp => /^[*_~`|"'(¿¡\p{Pi}\p{Pf}\p{Ps}]+/u;
const closing = (): RegExp => /[*_~`|"'\p{Terminal_Punctuation}\p{Pi}\p{Pf}\p{Pe}]+$/u;

export const PREFIX = /^[/!]craps(@.+)?$/;
/** A mention that ends in "bot" is taken for a bot's. Any other may name a person. */
export const BOT_NAME = /^@[\w.-]*bot$/;

/** A message as one line in lower case, with every visible mark still in it. */
export function lineOf(text: string): string {
  if (PLAIN.test(text)) return text.trim();
  const short = text.replace(invisible(), '').replace(BLANK, ' ').slice(0, LONGEST_COMMAND);
  // NFKC reads full-width letters and digits, as East Asian keyboards type them.
  return short.normalize('NFKC').toLowerCase().replace(TURKISH_I, 'i').trim();
}

/** True for a prefix such as "!" or "c!", which a command follows without a space. */
export const isAttached = (prefix: string): boolean => /[^\p{L}\p{N}:,>]$/u.test(prefix);

/** The line with a bot's own prefix, where that begins a word, replaced by the usual one. */
export function withUsualPrefix(line: string, prefix: string): string {
  const typed = lineOf(prefix);
  const at = line.indexOf(typed);
  const [before, after] = [line.slice(0, at), line.slice(at + typed.length)];
  if (at < 0 || /[\p{L}\p{N}/!]$/u.test(before)) return line;
  if (isAttached(typed)) return `${before}/${after.trimStart()}`;
  return /^[\p{L}\p{N}]/u.test(after) ? line : `${before}/craps${after}`;
}

export function wordsOf(line: string): string[] {
  if (PLAIN.test(line)) return line.split(' ').filter(Boolean);
  const typed = line
    .replace(LINE_MARKS, '')
    .replace(/[❓❔]|:question:/g, '?')
    .replace(emoji(), ' ')
    .split(/ |(?<=[,;、])(?=\p{L})/u)
    .filter(Boolean);
  const words = typed
    .map((word) => word.replace(opening(), '').replace(closing(), ''))
    .filter(Boolean);
  // An empty message plays, but "!craps ?" or a lone "👍" must not, so a "?" stays as a word.
  const hasOnlySigns =
    typed.length === 0
      ? !/^(🎲|:game_die:| )*$/u.test(line)
      : words.length < typed.length &&
        words.every((word) => PREFIX.test(word) || BOT_NAME.test(word));
  return hasOnlySigns ? [...words, '?'] : words;
}

/** What follows a line's opening words, less a last "please" and the marks that cling, as in "*stats*". */
export function typedAfter(line: string, opening: string[]): string {
  const rest = opening.reduce((text, word) => text.slice(text.indexOf(word) + word.length), line);
  return rest === '' ? '' : rest.replace(/^[^ \p{L}\p{N}]+|[ ,]*\bplease\W*$/gu, '');
}

/** Unicode has each script's digits in a row, from 0 to 9. Some such rows adjoin. */
function digitValue(digit: string): number {
  const before = String.fromCodePoint((digit.codePointAt(0) as number) - 1);
  return /\p{Nd}/u.test(before) ? (digitValue(before) + 1) % 10 : 0;
}

export const inAsciiDigits = (word: string): string =>
  /^\w+$/.test(word) ? word : word.replace(/\p{Nd}/gu, (digit) => String(digitValue(digit)));
