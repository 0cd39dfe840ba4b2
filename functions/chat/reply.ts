import { shownName } from '../../lib/model/names.js';
import type { ChatAnswer, ChatCommand, Game, Standing } from '../../lib/model/types.js';

/** An answer in no platform's format. Only the names in it come from users. */
export interface Reply {
  /** The command that ran, if one did. */
  command?: ChatCommand;
  audience: 'channel' | 'caller';
  lines: string[];
  /** Score lines, to follow in a fixed-width font. */
  scores?: string[];
  /** What to say where there is only one line, the most needed first. By default, all of it. */
  brief?: string[];
  /** The first line that names others than the sender, none of whom may be notified. */
  namesOthersFrom?: number;
  /** The label of a button that confirms the command. */
  confirmWith?: string;
  /** The game that was played. */
  game?: Game;
  data?: ChatAnswer['data'];
}

/** How one kind of chat shows what comes from outside. */
export interface Style {
  /** A user's name or a room's, as text and nothing more. */
  name(text: string): string;
  link(url: string): string;
  /** For a chat that can put in the sender's current name by itself. */
  mention?(userId: string): string;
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

/** Eleven names of this length fit Discord's 2,000 characters, even if each one is escaped. */
const NAME_LENGTH = 32;

export const boardName =
  (style: Style) =>
  (who: Standing): string =>
    style.name(shortened(shownName(who), NAME_LENGTH));

export function plainText({ lines, scores = [] }: Reply): string {
  return [...lines, ...scores].join('\n');
}

/** As many whole pieces as fit. The first always stays, so a link is never cut. */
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
