import * as z from 'zod/mini';
import { gameAnswer } from '../model/answers.js';
import * as field from '../model/fields.js';
import { dayOf } from '../model/periods.js';
import { readSummaries } from '../store/history.js';
import { positionOf } from '../store/keys.js';
import { operation } from './operation.js';

/** More than a day's limit, and more wins in a row than one player in a million will have. */
export const GAMES_LOOKED_AT = 20;

/** The game has been stored and is waiting to be shown, so this must not hold it up for long. */
const SHARE_OF_TIME = 0.25;

export const placeInDay = operation({
  name: 'placeInDay',
  summary: `Say which of its player's games of the day one was, and their winning streak, up to ${GAMES_LOOKED_AT}`,
  right: 'read',
  input: () => z.strictObject({ ...field.scope, game: gameAnswer }),
  async run({ table }, { room, player, game }) {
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
    return {
      nth: games.filter(({ playedAt }) => dayOf(playedAt) === dayOf(game.playedAt)).length,
      streak: streak < 0 ? games.length : streak,
    };
  },
});
