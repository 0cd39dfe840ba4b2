// Every play in chat comes here, where it is decided whether a game is one of the day's ten.
import { DAILY_LIMIT, dayOf, timestamp } from '../../../lib/model/periods.js';
import type { Game } from '../../../lib/model/types.js';
import { readSummaries } from '../store/history.js';
import { type Allowance, allowancePut, loadAllowance } from '../store/items/allowance.js';
import { type GameSummary, gamePut, loadGame } from '../store/items/game.js';
import { allowanceKey, byPosition, gameIdFor } from '../store/keys.js';
import { sideBySide } from '../store/table.js';
import type { Context, Operation } from './operation.js';
import { gameDeleted, idAfter, idFor, newGame, type Seat } from './play.js';

/** This exceeds `DAILY_LIMIT`, and the odds of so long a streak are under one in a million. */
export const GAMES_LOOKED_AT = 20;

/** A message that plays. A `count` of null is a single play, which may go past the ten. */
type Play = Seat & { count: number | null };

export interface Played {
  /** Oldest first, and never empty. */
  games: Game[];
  /** Which of the player's games of the day the last one was. */
  nth: number;
  /** The player's latest games before these, newest first. */
  before: GameSummary[];
}

export type Refusal = 'none left' | 'forgotten today';

interface Day {
  date: string;
  allowance: Allowance;
  latest: GameSummary[];
  /** The ids of the day's games, oldest first. */
  used: string[];
}

/** The player's day: today, or the day of an earlier moment, up to that moment. */
async function readDay({ table, settings }: Context, seat: Seat, moment?: string): Promise<Day> {
  const date = dayOf(moment ?? timestamp(), settings.timeZone);
  // One after the other, so that a cold start opens only one connection.
  const allowance = await loadAllowance(table, allowanceKey(seat, date));
  const latest = await readSummaries(table, {
    ...seat,
    to: moment,
    order: 'newest',
    limit: GAMES_LOOKED_AT,
  });
  // The index may lack the newest games, and the allowance lacks those that came by the API.
  const listed = latest.filter(({ playedAt }) => dayOf(playedAt, settings.timeZone) === date);
  const used = [...new Set([...allowance.ids, ...listed.map(({ id }) => id).reverse()])];
  return { date, allowance, latest, used };
}

function playedIn({ used, latest }: Day, games: Game[]): Played {
  const own = games.map(({ id }) => id);
  const nth = [...new Set([...used, ...own])].findLastIndex((id) => own.includes(id)) + 1;
  return { games, nth, before: latest };
}

/** The first answer again, for a message whose ids are taken. */
async function repeat(context: Context, play: Play, ids: string[]): Promise<Played | Refusal> {
  const held = await sideBySide(ids.map((id) => loadGame(context.table, id)));
  if (held.includes(null)) throw gameDeleted();
  const games = held.filter((game): game is Game => game?.room === play.room).sort(byPosition);
  if (!games[0]) return attempt(context, play, ids.map(idAfter));
  return playedIn(await readDay(context, play, games[0].playedAt), games);
}

/** Reads the day, decides what fits, and stores it. If the day has changed meanwhile, starts again. */
async function attempt(context: Context, play: Play, ids: string[]): Promise<Played | Refusal> {
  const { table, settings, notes } = context;
  const day = await readDay(context, play);
  const { date, allowance, used } = day;
  const left = Math.max(DAILY_LIMIT - used.length, play.count === null ? 1 : 0);
  if (allowance.isClosed || left === 0) {
    if ((await loadGame(table, ids[0] as string)) !== undefined) return repeat(context, play, ids);
    return allowance.isClosed ? 'forgotten today' : 'none left';
  }

  // Boards count by time, so it is taken after the read: these games must follow those in `used`.
  const playedAt = timestamp();
  if (dayOf(playedAt, settings.timeZone) !== date) return attempt(context, play, ids);
  const games = ids.slice(0, left).map((id) => newGame(id, { ...play, playedAt }));
  games.sort(byPosition);
  const firstTen = [...new Set([...used, ...games.map(({ id }) => id)])].slice(0, DAILY_LIMIT);
  const dayPut = allowancePut(allowanceKey(play, date), allowance, { ids: firstTen });

  const refused = await table.putTogether([dayPut, ...games.map(gamePut)]);
  if (refused.some((put) => put !== dayPut)) return repeat(context, play, ids);
  if (refused.length > 0) return attempt(context, play, ids);
  notes.outcomes.push(...games.map(({ outcome }) => outcome));
  return playedIn(day, games);
}

export const playInChat: Operation<Play, Played | Refusal> = {
  right: 'play',
  run(context, { retryKey, ...play }) {
    // The games' ids come from the message's, so a repeat finds them even on another day.
    const id = idFor(play, retryKey);
    if (play.count === null) return attempt(context, play, [id]);
    const length = Math.min(play.count, DAILY_LIMIT);
    const ids = Array.from({ length }, (_, at) => gameIdFor(id, String(at)));
    return attempt(context, play, ids);
  },
};
