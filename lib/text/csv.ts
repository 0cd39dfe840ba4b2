import type { Game } from '../model/types.js';

/** The byte order mark is what makes Excel read UTF-8. */
export const CSV_HEADER = '\ufeffid,playedAt,room,player,displayName,outcome,goal,score\r\n';

const FORMULA = /^[=+\-@＝＋－＠]/;

/** The words that can be part of a date or a time, in English and in East Asian dates. */
const DATE_WORDS = new RegExp(
  [
    'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?',
    'oct(ober)?|(nov|dec)(ember)?|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?',
    String.raw`(?<=\d ?)([ap]m?$|[年月日時分秒년월일])|(?<=\d)(t(?=\d)|z$)`,
  ].join('|'),
  'gi',
);

/** Text that a spreadsheet may read as a number, money, date or time, such as "1e5" or "3/4". */
const FIGURES = /^(?=.*\d)(?:[\d\s.,:/%()+\p{Sc}-]|(?<=[\d.])e)+$/iu;

/** A spreadsheet shows a whole number of up to 11 digits unchanged. */
const PLAIN_NUMBER = /^[1-9]\d{0,10}$/;

const CONSTANT = /^(true|false|#(n\/a|name\?|(div\/0|null|num|ref|value)!))$/i;

function isConverted(name: string): boolean {
  if (PLAIN_NUMBER.test(name)) return false;
  // A spreadsheet reads full-width digits as digits.
  const text = name.normalize('NFKC');
  return CONSTANT.test(text) || FIGURES.test(text.replace(DATE_WORDS, ' '));
}

function nameCell(name: string | null): string {
  if (name === null) return '';
  const text = FORMULA.test(name) || isConverted(name) ? `'${name}` : name;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvRow(game: Game): string {
  const names = [game.room, game.player, game.displayName].map(nameCell);
  const cells = [game.id, game.playedAt, ...names, game.outcome, game.goal, game.score.join(' ')];
  return `${cells.join(',')}\r\n`;
}
