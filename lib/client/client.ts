import { randomHex } from '../game/hex.js';
import type { Odds } from '../game/odds.js';
import type { Period } from '../model/periods.js';
import type {
  ChatAnswer,
  Game,
  GamePage,
  Leaderboard,
  PlayerList,
  ServiceSettings,
  Stats,
} from '../model/types.js';
import { type RoomCalls, roomCalls } from './room-calls.js';
import { type ClientOptions, createTransport, segment } from './transport.js';
import { type VerifiedGame, verifiedPlayer } from './verified-play.js';

export interface StatsQuery {
  room?: string | undefined;
  player?: string | undefined;
}

export interface PlayOptions extends StatsQuery {
  displayName?: string | null | undefined;
}

export interface ListQuery extends StatsQuery {
  since?: string | Date | undefined;
  until?: string | Date | undefined;
  limit?: number | undefined;
  cursor?: string | null | undefined;
}

/** A `period` and a `date`, or else `since` and `until`. With none of them, this week. */
export interface BoardQuery extends StatsQuery {
  period?: Period | undefined;
  /** Any moment in the period. By default now. */
  date?: string | Date | undefined;
  /** The first of up to 366 whole days, in the service's time zone. */
  since?: string | Date | undefined;
  /** The day after the last. */
  until?: string | Date | undefined;
  /** How many players to list, from 1 to 100. By default 10. */
  limit?: number | undefined;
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

export interface Client extends RoomCalls {
  /** Plays and stores one game, however often the request has to be retried. */
  play(options?: PlayOptions & { idempotencyKey?: string | undefined }): Promise<Game>;
  /**
   * Plays with verifiable dice, and resolves only to a game that it has proved fair. After a call
   * that got no answer, the next with the same options finishes that game.
   */
  playVerified(options?: PlayOptions): Promise<VerifiedGame>;
  getGame(id: string): Promise<Game>;
  /** One page, newest first. */
  listGames(query?: ListQuery): Promise<GamePage>;
  /** Every matching game, newest first. `limit` is the size of the pages that it fetches. */
  games(query?: ListQuery): AsyncGenerator<Game, void>;
  stats(query?: StatsQuery): Promise<Stats>;
  /** The board of a period or of chosen days. Each player's first ten games of a day count. */
  leaderboard(query?: BoardQuery): Promise<Leaderboard>;
  /** Up to 20 of the room's players whose id or shown name contains `name`. */
  findPlayers(query?: {
    room?: string | undefined;
    name?: string | undefined;
  }): Promise<PlayerList>;
  odds(): Promise<Odds>;
  settings(): Promise<ServiceSettings>;
  /** Runs a chat command and gives the reply to post. Its `command` narrows its `data`. */
  chat(message: ChatMessage): Promise<ChatAnswer>;
}

/** A typed client for a Passline service. Its calls fail with a `PasslineError`. */
export function createClient(options: ClientOptions): Client {
  const send = createTransport(options);
  const listGames: Client['listGames'] = (query) => send('/games', { query });

  return {
    play: ({ idempotencyKey = randomHex(16), ...body } = {}) =>
      send('/games', { body, idempotencyKey }),

    playVerified: verifiedPlayer(send),

    getGame: async (id) => send(`/games/${segment('id', id)}`),

    listGames,

    async *games(query = {}) {
      let { cursor } = query;
      do {
        const page = await listGames({ ...query, limit: query.limit ?? 100, cursor });
        yield* page.games;
        cursor = page.nextCursor;
      } while (cursor);
    },

    stats: (query) => send('/stats', { query }),
    leaderboard: (query) => send('/leaderboard', { query }),
    findPlayers: (query) => send('/players', { query }),
    odds: () => send('/odds'),
    settings: () => send('/settings'),
    chat: (message) =>
      send('/chat', {
        body: {
          ...message,
          messageId: String(message.messageId ?? '') ? message.messageId : randomHex(16),
        },
      }),
    ...roomCalls(send),
  };
}
