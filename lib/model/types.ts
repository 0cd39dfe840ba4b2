// The shapes that cross the wire, shared by the service and its client.
import type { Odds } from '../game/odds.js';
import type { GameResult } from '../game/rules.js';
import type { Proof } from '../game/verify.js';
import type { Period } from './periods.js';
import type { KeyRight } from './room-key.js';

export interface Game extends GameResult {
  id: string;
  room: string;
  player: string | null;
  displayName: string | null;
  /** ISO 8601, in UTC. */
  playedAt: string;
  /** The `You win: …` line. */
  text: string;
  /** Only on a game that was played from a commitment. */
  proof?: Proof;
}

export type Person = Pick<Game, 'player' | 'displayName'>;

export interface GamePage {
  games: Game[];
  nextCursor: string | null;
}

export interface Stats {
  games: number;
  wins: number;
  losses: number;
  undecided: number;
  /** Wins over games; null with no games. */
  winRate: number | null;
  currentStreak: number;
  bestStreak: number;
  /** How often each total, "2" to "12", was thrown. */
  totals: Record<string, number>;
}

export interface Standing {
  /** Equal wins and games share a rank: 1, 2, 2, 4. */
  rank: number;
  player: string;
  displayName: string | null;
  games: number;
  wins: number;
  winRate: number;
}

export interface Leaderboard {
  /** A board of chosen days has `range`. */
  period: Period | 'range';
  /** Null for all time, as is `until`, which is exclusive. */
  from: string | null;
  until: string | null;
  /** The IANA name of the zone in which its days begin. */
  timeZone: string;
  /** How many of a player's games count in one day. */
  dailyLimit: number;
  /** The first ten, or as many as were asked for. */
  players: Standing[];
  /** How many players who are not in `players` share its last rank. `standing` can be one of them. */
  moreTied: number;
  playerCount: number;
  gamesCounted: number;
  /** The row of the player who was asked for, wherever they stand. */
  standing: Standing | null;
}

export interface ServiceSettings {
  /** The IANA name of the zone in which days begin, and times without an offset are read. */
  timeZone: string;
  /** A game is deleted within two days of reaching this age. Null when games are kept. */
  keepDays: number | null;
  /** The code of the language that chat answers in, such as `en`. */
  chatLanguage: string;
}

export interface PlayerList {
  players: { player: string; displayName: string | null; lastPlayedAt: string }[];
}

export interface Room {
  room: string;
  lastPlayedAt: string;
}

export interface RoomPage {
  rooms: Room[];
  nextCursor: string | null;
}

export interface RoomKey {
  key: string;
  room: string;
  can: KeyRight;
  expiresAt: string | null;
  /** Opens the room's page. Null for a `play` key. */
  url: string | null;
}

export interface Link {
  url: string;
  /** Null for the plain address that a public service gives. */
  expiresAt: string | null;
}

/** What one request did of a long job, such as deleting a room. Repeat it until `done` is true. */
export interface Progress {
  games: number;
  done: boolean;
}

export interface ImportResult {
  imported: number;
  /** The games that were there already, or whose players have been forgotten. */
  present: number;
  /** With expiry: how many of all those games are so old that its next run deletes them. */
  expiring?: number | undefined;
}

export interface LastMove {
  /** When a request to move a room last began, if one ever has. */
  movedAt: string | null;
  /** How much longer that request may run, and the lists take to show its work. */
  waitMs: number;
}

export interface Commitment {
  id: string;
  hash: string;
  expiresAt: string;
}

/** The `data` of each chat command's reply: what the matching API route would return. */
interface ChatData {
  /** Null when `play N` had nothing left to play. */
  play: Game | null;
  history: GamePage;
  stats: Stats;
  top: Leaderboard;
  odds: Odds;
  link: Link;
  privacy: null;
  forget: Progress;
  help: null;
}

export type ChatCommand = keyof ChatData;

interface ReplyTo<Command, Data> {
  text: string;
  /** The command that ran, or null if the text was none. */
  command: Command;
  /** True when only the caller should see the reply. */
  private: boolean;
  data: Data;
  /** The games that the message played, oldest first. */
  games: Game[];
  /** The last of `games`. */
  game: Game | null;
  /** After a play: how many more of the player's games count for today's board. */
  gamesLeft: number | null;
  /** The player's row on today's board, if the reply gives their place. */
  standingToday: Standing | null;
  standingThisWeek: Standing | null;
}

/** The response of `POST /chat`. Its `command` tells the compiler what its `data` is. */
export type ChatAnswer =
  | { [Command in ChatCommand]: ReplyTo<Command, ChatData[Command]> }[ChatCommand]
  | ReplyTo<null, null>;
