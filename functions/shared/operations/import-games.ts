import * as z from 'zod/mini';
import { keptFrom } from '../../../lib/model/keep-days.js';
import { IMPORT_GAMES } from '../../../lib/model/limits.js';
import { invalidRequest } from '../../../lib/model/service-error.js';
import type { ImportResult } from '../../../lib/model/types.js';
import { countWritten } from '../counting/erase.js';
import { answer, tally } from '../schemas/answers.js';
import { errorIn, importedGame } from '../schemas/imported-game.js';
import { storeGameOnce } from '../store/items/game.js';
import { beginEpoch } from '../store/items/room.js';
import { inGroups, sideBySide } from '../store/table.js';
import { operation } from './operation.js';

const RULE = `must be a list of up to ${IMPORT_GAMES} games`;

export const importGames = operation({
  summary: 'Store games as the API gave them, with their ids, times, rooms and proofs',
  right: 'manage',
  input: () =>
    z.strictObject({
      games: z.array(importedGame, RULE).check(z.maxLength(IMPORT_GAMES, RULE)),
    }),
  output: answer<ImportResult>('ImportResult', () =>
    z.object({ imported: tally(), present: tally(), expiring: z.optional(tally()) }),
  ),
  http: { method: 'POST', path: '/imports', bodyLimit: 1024 * 1024 },
  async run({ table, settings: { keepDays, timeZone } }, { games }) {
    for (const [at, game] of games.entries()) {
      const wrong = await errorIn(game);
      if (!wrong) continue;
      const errors = [{ path: ['games', at], detail: `The game ${game.id} ${wrong}` }];
      throw invalidRequest(`"games.${at}": the game ${game.id} ${wrong}`, errors);
    }
    const rooms = new Set(games.map(({ room }) => room));
    const kept = keepDays && keptFrom(keepDays, timeZone);
    const expiring = kept ? games.filter(({ playedAt }) => playedAt < kept).length : undefined;
    await sideBySide([...rooms].map((room) => beginEpoch(table, room)));
    let imported = 0;
    for (const group of inGroups(games)) {
      imported += await countWritten(group, (game) =>
        storeGameOnce(table, game, { isImport: true }),
      );
    }
    return { imported, present: games.length - imported, expiring };
  },
});
