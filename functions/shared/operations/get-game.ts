import * as z from 'zod/mini';
import { ServiceError } from '../../../lib/model/service-error.js';
import { gameAnswer } from '../schemas/answers.js';
import { loadGame } from '../store/items/game.js';
import { accessError } from './access.js';
import { operation } from './operation.js';

export const getGame = operation({
  summary: 'Read one stored game by its id',
  right: 'read',
  input: () => z.strictObject({ id: z.string('must be the id of a game') }),
  output: gameAnswer,
  http: { method: 'GET', path: '/games/{id}', formats: ['json', 'text'], errors: ['not_found'] },
  tool: { name: 'get_game', title: 'Read a game' },
  async run({ table, caller }, { id }) {
    const game = await loadGame(table, id.trim());
    // A game that the caller may not read gets a 404 too, so that its existence is not revealed.
    if (game && !(await accessError(caller, 'read', game))) return game;
    throw new ServiceError('not_found', 'There is no game with this id.');
  },
});
