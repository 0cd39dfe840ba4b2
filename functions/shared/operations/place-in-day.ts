import { boundsOf, DAILY_LIMIT, dayOf, momentBefore } from '../../../lib/model/periods.js';
import type { Game, Leaderboard } from '../../../lib/model/types.js';
import { periodBoard } from '../counting/boards.js';
import { readSummaries } from '../store/history.js';
import { positionOf } from '../store/keys.js';
import type { Operation } from './operation.js';

/** This exceeds `DAILY_LIMIT`, and the odds of so long a streak are under one in a million. */
export const GAMES_LOOKED_AT = 20;

/** Each read gets only this share of the time left, because the reply to a play waits for it. */
const SHARE_OF_TIME = 0.25;

const WINNERS_NAMED = 3;

export interface Place {
  /** Which of the player's games of the day the last one was. */
  nth: number;
  streak: number;
  /** Only after their first play of a week, if they played in the week before. */
  lastWeek: Leaderboard | null;
  /** Only after several games, or the last of the day that counts. */
  thisWeek: Leaderboard | null;
}

/** Says where the games of one message, oldest first, leave their player. */
export const placeInDay: Operation<{ player?: string; games: Game[] }, Place> = {
  right: 'read',
  async run({ table, settings: { timeZone } }, { room, player, games }) {
    const last = games.at(-1) as Game;
    const latest = await readSummaries(table.withShareOfTime(SHARE_OF_TIME), {
      room,
      player,
      to: positionOf(last),
      order: 'newest',
      limit: GAMES_LOOKED_AT,
      justStored: games,
    });
    const today = dayOf(last.playedAt, timeZone);
    const nth = latest.filter(({ playedAt }) => dayOf(playedAt, timeZone) === today).length;
    const streak = latest.findIndex(({ outcome }) => outcome !== 'win');

    const weekOf = (moment: string): string | null => boundsOf('week', moment, timeZone).from;
    const weekBefore = momentBefore('week', last.playedAt, timeZone);
    const previous = latest[games.length];
    const boardOn = (date: string): Promise<Leaderboard | null> => {
      const asked = { room, player, date, limit: WINNERS_NAMED, justStored: games };
      const hurried = table.withShareOfTime(SHARE_OF_TIME);
      return periodBoard(hurried, timeZone, { ...asked, period: 'week' }).catch(() => null);
    };
    const [lastWeek, thisWeek] = await Promise.all([
      previous && weekOf(previous.playedAt) === weekOf(weekBefore) ? boardOn(weekBefore) : null,
      games.length > 1 || nth === DAILY_LIMIT ? boardOn(last.playedAt) : null,
    ]);
    return { nth, streak: streak < 0 ? latest.length : streak, lastWeek, thisWeek };
  },
};
