import type { ChatCommand } from '../../../lib/model/types.js';
import type { Reading } from '../../../lib/text/board-words.js';
import type { Catalogue, Hint } from '../../../lib/text/english.js';
import type { Call } from '../../shared/http/call.js';
import type { RetryKey } from '../../shared/operations/operation.js';
import type { Reply, Style } from '../reply.js';

export interface Message {
  text: string;
  /** What commands begin with, in a bot of the operator's own. */
  prefix?: string | undefined;
  /** By default, the service's. */
  language?: string | undefined;
  room: string;
  /** Null when the platform hides who is speaking. */
  player: string | null;
  displayName: string | null;
  retryKey: RetryKey | undefined;
  /** True when the command was picked from a menu, where it is easy to pick the wrong one. */
  isPicked?: boolean | undefined;
  /** Who else will see the reply, whatever its `audience`. */
  overheardBy?: 'group' | 'administrators' | undefined;
}

export interface Turn {
  call: Call;
  message: Message;
  /** The room and the sender, as operations take them. `isPersonal` guarantees a `player`. */
  scope: { room: string; player?: string };
  style: Style;
  say: Catalogue;
  /** The sender's name, ready to go into a reply. */
  sender: string;
}

/** A command as it was given, in lower case. */
export interface Given {
  /** The command's name, or an alias. */
  name: string;
  /** The words after it, without decoration and in ASCII digits. */
  words: string[];
  /** The same, with every mark and emoji. */
  typed: string;
}

/** A chat command. Its help, which the platforms' menus show too, is under `usage` in the catalogue. */
export interface Command<Argument = unknown> {
  name: ChatCommand;
  aliases?: string[];
  /** What to type, where the name alone is not enough. */
  usage?: string;
  audience: Reply['audience'];
  /** True when the command is about its sender, who then cannot be anonymous. */
  isPersonal?: true;
  /** `isLoose` says that almost any words would do, as in "play for luck", so they may not be for us. */
  parse(given: Given): Reading<Argument> & { isLoose?: boolean };
  /** For what cannot be undone: what to ask first, if the command was picked from a list. */
  confirmation?(say: Catalogue): { question: string; label: string };
  /** The reply is this command's, for its `audience`, unless it says otherwise. */
  run(turn: Turn, argument: Argument): Promise<Partial<Reply> & Pick<Reply, 'lines'>>;
  /** Advice that follows the error message if the command fails in Slack, Discord or Telegram. */
  afterError?: Hint;
}

export const answersTo = ({ name, aliases = [] }: Command, word: string): boolean =>
  name === word || aliases.includes(word);

export const noArgument = ({ words }: Given): Reading<null> =>
  words.length === 0 ? { argument: null } : {};

export const COUNT = /^0*[1-9]\d*$/;
