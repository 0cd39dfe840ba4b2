import * as z from 'zod/mini';
import { boundsOf, dayOf, momentBefore } from '../../../lib/model/periods.js';
import { gameAnswer } from '../schemas/answers.js';
import * as field from '../schemas/fields.js';
import { readSummaries } from '../store/history.js';
import { positionOf } from '../store/keys.js';
import { periodBoard } from './leaderboard.js';
import { operation } from './operation.js';

/** This exceeds `DAILY_LIMIT`, and the odds of so long a streak are under one in a million. */
export const GAMES_LOOKED_AT = 20;

/** Each read gets only this share of the time left, because the reply to a play waits for it. */
const SHARE_OF_TIME = 0.25;

const WINNERS_NAMED = 3;

export const placeInDay = operation({
  name: 'placeInDay',
  summary: `Say which of its player's games of the day one was, and their winning streak, up to ${GAMES_LOOKED_AT}. After their first game of a week, give the week before's board, if they are on it`,
  right: 'read',
  input: () => z.strictObject({ ...field.scope, game: gameAnswer }),
  async run({ table, settings: { timeZone } }, { room, player, game }) {
    const range = {
      room,
      player,
      to: positionOf(game),
      order: 'newest' as const,
      limit: GAMES_LOOKED_AT,
    };
    const found = await readSummaries(table.withShareOfTime(SHARE_OF_TIME), range);
    // The index may not show the game itself yet.
    const games = [game, ...found.filter(({ id }) => id !== game.id)].slice(0, GAMES_LOOKED_AT);
    const streak = games.findIndex(({ outcome }) => outcome !== 'win');
    const today = dayOf(game.playedAt, timeZone);

    const date = momentBefore('week', game.playedAt, timeZone);
    const weekOf = (moment: string): string | null => boundsOf('week', moment, timeZone).from;
    const isBack = games[1] && weekOf(games[1].playedAt) === weekOf(date);
    const asked = { room, player, period: 'week' as const, date, limit: WINNERS_NAMED };
    return {
      nth: games.filter(({ playedAt }) => dayOf(playedAt, timeZone) === today).length,
      streak: streak < 0 ? games.length : streak,
      lastWeek: isBack
        ? await periodBoard(table.withShareOfTime(SHARE_OF_TIME), timeZone, asked).catch(() => null)
        : null,
    };
  },
});
