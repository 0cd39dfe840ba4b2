import type { ChatCommand } from '../../../lib/model/types.js';
import type { RetryKey } from '../../../lib/operations/operation.js';
import type { Call } from '../../http/call.js';
import type { Reply, Style } from '../reply.js';

export interface Message {
  text: string;
  room: string;
  /** Null when the platform hides who is speaking. */
  player: string | null;
  displayName: string | null;
  retryKey: RetryKey | undefined;
  /** True when the command was picked from a list, where a finger can slip. */
  isPicked?: boolean | undefined;
}

/** A message, with all that a command needs to answer it. */
export interface Turn {
  call: Call;
  message: Message;
  /** The room and the sender, as operations take them. Only a personal command is sure of a player. */
  scope: { room: string; player?: string };
  style: Style;
  /** The sender's name, ready to go into a reply. */
  sender: string;
}

/** A row of the table of commands. Help and the platforms' menus are made from the rows. */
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
  /** Why words that make no sense are refused, where help would not say. */
  objection?(words: string[]): string | undefined;
  /** True when the words after the name mean nothing to the command. */
  ignoresRemark?: true;
  /** For what cannot be undone: what to ask first, if the command was picked from a list. */
  confirmation?: { question: string; label: string };
  run(turn: Turn, argument: Argument): Promise<Omit<Reply, 'audience'>>;
  /** What to add when a platform's member has to be told of a failure. */
  afterFailure?: string;
}

export const noArgument = (words: string[]): null | undefined =>
  words.length === 0 ? null : undefined;
