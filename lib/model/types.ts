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
  player: string;
  displayName: string | null;
  games: number;
  wins: number;
  winRate: number;
}

export interface Leaderboard {
  players: Standing[];
  gamesCounted: number;
}

export interface RankedStanding extends Standing {
  /** Equal wins and games share a rank: 1, 2, 2, 4. */
  rank: number;
}

export interface PeriodLeaderboard extends Leaderboard {
  /** A board of chosen days has `all`, with a `from` and an `until`. */
  period: Period;
  /** Null for all time, as is `until`, which is exclusive. */
  from: string | null;
  until: string | null;
  /** The IANA name of the zone in which its days begin. */
  timeZone?: string;
  /** How many of a player's games count in one day. */
  dailyLimit: number;
  /** The first ten, or as many as were asked for. */
  players: RankedStanding[];
  /** How many players who are not listed share the last listed rank. */
  moreTied?: number;
  playerCount: number;
  /** The row of the player who was asked for, wherever they stand. */
  standing: RankedStanding | null;
}

/** A board as the service sends it. `PeriodLeaderboard` is looser, so that older mocks compile. */
export type Board = Required<PeriodLeaderboard>;

export interface ServiceSettings {
  /** The IANA name of the zone in which days begin, and times without an offset are read. */
  timeZone: string;
  /** A game is deleted within two days of reaching this age. Null when games are kept. */
  keepDays: number | null;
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
  /** The games whose ids were there already. */
  present: number;
  /** With expiry: how many of all those games are so old that its next run deletes them. */
  expiring?: number | undefined;
}

export interface LastMove {
  /** When a request to move a room last began, if one ever has. */
  movedAt: string | null;
  /** How much longer that request may run. */
  waitMs: number;
}

export interface Commitment {
  id: string;
  hash: string;
  expiresAt: string;
}

/** The `data` of each chat command's reply: what the matching API route would return. */
interface ChatData {
  play: Game;
  history: GamePage;
  stats: Stats;
  top: Board;
  odds: Odds;
  link: Link;
  privacy: null;
  forget: Progress;
  help: null;
}

export type ChatCommand = keyof ChatData;

/** The response of `POST /chat`. `ChatReply` is the same, as a union that `command` narrows. */
export interface ChatAnswer {
  text: string;
  /** The last of `games`. */
  game: Game | null;
  /** The games that the message played, oldest first. */
  games?: Game[];
  /** The command that ran, or null if the text was none, or there was nothing left to play. */
  command: ChatCommand | null;
  /** True when only the caller should see the reply. */
  private: boolean;
  /** What the matching API route would return, such as `GET /stats` for "stats", or null. */
  data: Game | GamePage | Stats | PeriodLeaderboard | Odds | Link | Progress | null;
}

interface ReplyTo<Command extends ChatCommand | null> extends ChatAnswer {
  command: Command;
  game: Command extends 'play' ? Game : Game | null;
  data: Command extends ChatCommand ? ChatData[Command] : null;
}

/** A reply whose `command` tells the compiler what its `data` is. */
export type ChatReply = { [Command in ChatCommand]: ReplyTo<Command> }[ChatCommand] | ReplyTo<null>;
