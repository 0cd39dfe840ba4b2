import type { ChatCommand } from '../../../lib/model/types.js';
import type { Call } from '../../shared/http/call.js';
import type { RetryKey } from '../../shared/operations/operation.js';
import type { Reply, Style } from '../reply.js';

export interface Message {
  text: string;
  room: string;
  /** Null when the platform hides who is speaking. */
  player: string | null;
  displayName: string | null;
  retryKey: RetryKey | undefined;
  /** True when the command was picked from a menu, where it is easy to pick the wrong one. */
  isPicked?: boolean | undefined;
}

/** A message, with all that a command needs to answer it. */
export interface Turn {
  call: Call;
  message: Message;
  /** The room and the sender, as operations take them. `isPersonal` guarantees a `player`. */
  scope: { room: string; player?: string };
  style: Style;
  /** The sender's name, ready to go into a reply. */
  sender: string;
}

/** A chat command. The help text and the platforms' menus are generated from these. */
export interface Command<Argument = unknown> {
  name: ChatCommand;
  aliases?: string[];
  /** What to type, where the name alone is not enough. */
  usage?: string;
  help: string;
  audience: Reply['audience'];
  /** True when the command is about its sender, who then cannot be anonymous. */
  isPersonal?: true;
  /** Reads the words after the name. Undefined means that they make no sense to this command. */
  parse(words: string[]): Argument | undefined;
  /** The reply when `parse` refuses the words. Without one, the sender gets the help text. */
  hint?(words: string[]): string | undefined;
  /** True when the command ignores the words after its name, as in "play for luck". */
  ignoresRemark?: true;
  /** For what cannot be undone: what to ask first, if the command was picked from a list. */
  confirmation?: { question: string; label: string };
  run(turn: Turn, argument: Argument): Promise<Omit<Reply, 'audience'>>;
  /** Advice that follows the error message if the command fails in Slack, Discord or Telegram. */
  afterError?: string;
}

export const noArgument = (words: string[]): null | undefined =>
  words.length === 0 ? null : undefined;
