// From a message as it was typed to its words.

/** No command is longer, and normalising a long run of accents takes quadratic time. */
const LONGEST_COMMAND = 500;

/** As a menu sends a command. It needs no tidying, whose patterns are slow to build, and so wait. */
const PLAIN = /^[a-z ]{0,20}$/;

/** Twitch clients add such characters to a repeated message, and keyboards slip in others. */
const invisible = (): RegExp => /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** IRC's codes for bold, italics and so on are controls. Its colour code takes numbers too. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: that code is a control character
const BLANK = /(?:\u0003\d{0,2}(?:,\d\d?)?|[\s\p{Cc}\u2800])+/gu;
/** What is left of a Turkish keyboard's two I's in lower case. */
const TURKISH_I = /i\u0307|ı/g;
/** Markdown's marks for a quote, a heading or a list. Further on, a "-" may be a minus. */
const LINE_MARKS = /^[ >#•-]+(?=[^ >#•-])/;
/** Slack sends an emoji as its name between colons. */
const emoji = (): RegExp =>
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}\p{Me}]|:(?:[a-z][\w-]*|\+1):/gu;
const opening = (): RegExp => /^[*_~`|"'(¿¡\p{Pi}\p{Pf}\p{Ps}]+/u;
const closing = (): RegExp => /[*_~`|"'\p{Terminal_Punctuation}\p{Pi}\p{Pf}\p{Pe}]+$/u;

export const PREFIX = /^[/!]craps(@.+)?$/;
/** Only its ending tells a bot's name from that of a person, whom a command might be about. */
export const BOT_NAME = /^@[\w.-]*bot$/;

/** A message as one line in lower case, with every visible mark still in it. */
export function lineOf(text: string): string {
  if (PLAIN.test(text)) return text.trim();
  const short = text.replace(invisible(), '').replace(BLANK, ' ').slice(0, LONGEST_COMMAND);
  // NFKC reads full-width letters and digits, as East Asian keyboards type them.
  return short.normalize('NFKC').toLowerCase().replace(TURKISH_I, 'i').trim();
}

/** A line's words, without what is only decoration. */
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
  // Signs in place of a command, as in "!craps ?" or a lone "👍", are not the empty message that plays.
  const hasOnlySigns =
    typed.length === 0
      ? !/^(🎲|:game_die:| )*$/u.test(line)
      : words.length < typed.length &&
        words.every((word) => PREFIX.test(word) || BOT_NAME.test(word));
  return hasOnlySigns ? [...words, '?'] : words;
}
