export {
  type BoardQuery,
  type ChatMessage,
  type Client,
  createClient,
  type ListQuery,
  type PlayOptions,
  type StatsQuery,
} from './client/client.js';
export { PasslineError, type PasslineErrorCode } from './client/passline-error.js';
export type { KeyOptions, LongWork } from './client/room-calls.js';
export type { ClientOptions } from './client/transport.js';
export type { VerifiedGame } from './client/verified-play.js';
export { Dice } from './game/dice.js';
export { DiceGame } from './game/dice-game.js';
export { DicePair } from './game/dice-pair.js';
export type { DieSource } from './game/die-source.js';
export type { Odds } from './game/odds.js';
export type { GameResult, Outcome, Roll } from './game/rules.js';
export { type Expected, type Proof, type Verification, verifyGame } from './game/verify.js';
export type { Period } from './model/periods.js';
export type { KeyRight } from './model/room-key.js';
export type {
  ChatAnswer,
  ChatCommand,
  Commitment,
  Game,
  GamePage,
  ImportResult,
  LastMove,
  Leaderboard,
  Link,
  PlayerList,
  Progress,
  Room,
  RoomKey,
  RoomPage,
  ServiceSettings,
  Standing,
  Stats,
} from './model/types.js';
