import { DAILY_LIMIT } from '../../lib/model/periods.js';
import type { ChatAnswer, ChatCommand, Game } from '../../lib/model/types.js';
import type { Hints } from '../../lib/text/english.js';

/** What each button sends for whoever presses it. Messages that are already posted hold these ids. */
const BUTTONS = { play_again: 'play', play_rest: `play ${DAILY_LIMIT}` };

export const textOfButton = (id: string | undefined): string | undefined =>
  Object.entries(BUTTONS).find(([known]) => known === id)?.[1];

/** An answer in no platform's format. Only the names in it come from users. */
export interface Reply
  extends Partial<Pick<ChatAnswer, 'gamesLeft' | 'standingToday' | 'standingThisWeek'>> {
  command?: ChatCommand | undefined;
  audience: 'channel' | 'caller';
  lines: string[];
  /** Score lines, to follow in a fixed-width font. */
  scores?: string[];
  /** The pieces of a one-line reply, most important first. By default, `lines` and `scores`. */
  brief?: string[];
  /** From this index on, `lines` may name other players, so Slack gets them as plain text. */
  firstLineWithNames?: number;
  confirmWith?: string;
  buttons?: { id: keyof typeof BUTTONS; label: string }[];
  games?: Game[];
  data?: ChatAnswer['data'];
}

export interface Style extends Hints {
  /** Escapes a user's or a room's name, so that the chat reads no markup or mention in it. */
  name(text: string): string;
  link(url: string): string;
  /** Markup that the chat replaces with the user's current name, such as Slack's <@U123>. */
  mention?(userId: string): string;
  /** The most characters in a message, markup included. */
  maxLength?: number;
  /** For a chat whose messages are single lines. */
  maxBytes?: number;
}

export function toCaller(...lines: string[]): Reply {
  return { audience: 'caller', lines };
}

/** For Slack and Telegram, which give these three characters a meaning. */
export function escapeEntities(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function shortened(name: string, length: number): string {
  const characters = [...name.normalize('NFC')];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : name;
}

/** A board of ten fits Discord's 2,000 characters at this length, even when escaped. */
const NAME_LENGTH = 32;

export const shortName =
  (style: Style) =>
  (name: string): string =>
    style.name(shortened(name, NAME_LENGTH));

export function replyText(
  { lines, scores }: Reply,
  showScores = (all: string[]): string => all.join('\n'),
): string {
  return [...lines, ...(scores ? [showScores(scores)] : [])].join('\n');
}

/** The reply as one line, of as many whole pieces as fit. The first is kept even if too long. */
export function oneLine({ lines, scores = [], brief }: Reply, maxBytes: number): string {
  const [first = '', ...rest] = brief ?? [...lines, ...scores];
  let line = first;
  for (const piece of rest) {
    const longer = `${line}${line.endsWith(':') ? ' ' : ' | '}${piece}`;
    if (Buffer.byteLength(longer) > maxBytes) break;
    line = longer;
  }
  return line;
}

export function codeBlock(lines: string[]): string {
  return ['```', ...lines, '```'].join('\n');
}
