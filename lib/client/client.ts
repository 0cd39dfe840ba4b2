import { randomHex } from '../game/hex.js';
import type { ChatAnswer, Game } from '../model/types.js';
import { type ReadCalls, readCalls, type StatsQuery } from './read-calls.js';
import { roomCalls } from './room-calls.js';
import { type ClientOptions, createTransport, type Send } from './transport.js';
import { committedPlayer, type VerifiedGame, verified } from './verified-play.js';

export interface PlayOptions extends StatsQuery {
  displayName?: string | null | undefined;
}

export interface ChatMessage extends Omit<PlayOptions, 'player'> {
  text: string;
  player: string | number;
  /** What a command begins with in this chat, such as `/dice`. Replies show it, and `text` may have it. */
  prefix?: string | undefined;
  /** The reply's language, such as `pt-BR`. One that chat does not speak gets the service's. */
  language?: string | undefined;
  /** `line` makes the reply one line of at most 400 bytes, as IRC and Twitch need. */
  style?: 'line' | undefined;
  /** The chat's own id for the message, so that a redelivery plays no second game. */
  messageId?: string | number | undefined;
}

export interface Client
  extends ReturnType<typeof playCalls>,
    ReadCalls,
    ReturnType<typeof roomCalls> {}

/** A typed client for a Passline service. Its calls fail with a `PasslineError`. */
export function createClient(options: ClientOptions): Client {
  const send = createTransport(options);
  return { ...playCalls(send), ...readCalls(send), ...roomCalls(send) };
}

function playCalls(send: Send) {
  const playCommitted = committedPlayer(send);

  return {
    /** Plays and stores one game, however often the request has to be retried. */
    play(options: PlayOptions & { idempotencyKey?: string | undefined } = {}): Promise<Game> {
      const { idempotencyKey = randomHex(16), ...body } = options;
      return send('/games', { body, idempotencyKey });
    },
    /**
     * Plays with verifiable dice, and resolves only to a game that it has proved fair. After a call
     * that got no answer, the next for the same room and player finishes that game.
     */
    playVerified: (options: PlayOptions = {}): Promise<VerifiedGame> =>
      playCommitted(options).then(verified),
    /** Runs a chat command and gives the reply to post. Its `command` narrows its `data`. */
    chat(message: ChatMessage): Promise<ChatAnswer> {
      const messageId = String(message.messageId ?? '') ? message.messageId : randomHex(16);
      return send('/chat', { body: { ...message, messageId } });
    },
  };
}
