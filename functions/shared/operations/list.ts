import { commit } from './commit.js';
import { createKey } from './create-key.js';
import { deleteRoom } from './delete-room.js';
import { findPlayers } from './find-players.js';
import { forget } from './forget.js';
import { getGame } from './get-game.js';
import { health } from './health.js';
import { importGames } from './import-games.js';
import { lastMove } from './last-move.js';
import { leaderboard } from './leaderboard.js';
import { listGames } from './list-games.js';
import { listRooms } from './list-rooms.js';
import { moveRoom } from './move-room.js';
import { odds } from './odds.js';
import type { DeclaredOperation } from './operation.js';
import { play } from './play.js';
import { recount } from './recount.js';
import { revokeKeys } from './revoke-keys.js';
import { settings } from './settings.js';
import { stats } from './stats.js';

/** The API's operations, by name. Its routes, OpenAPI and the MCP tools follow this order. */
export const OPERATIONS: Record<string, DeclaredOperation> = {
  play,
  getGame,
  listGames,
  stats,
  leaderboard,
  odds,
  findPlayers,
  commit,
  forget,
  listRooms,
  createKey,
  revokeKeys,
  recount,
  deleteRoom,
  importGames,
  settings,
  health,
  moveRoom,
  lastMove,
};
