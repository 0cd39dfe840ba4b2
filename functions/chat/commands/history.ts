import { DEFAULT_HISTORY, MAX_HISTORY } from '../../../lib/model/limits.js';
import { dayOf } from '../../../lib/model/periods.js';
import type { Game } from '../../../lib/model/types.js';
import { listGames } from '../../shared/operations/list-games.js';
import { perform } from '../../shared/operations/operation.js';
import { COUNT, type Command } from './command.js';

export const history: Command<number> = {
  name: 'history',
  audience: 'caller',
  isPersonal: true,
  parse({ words, typed }) {
    const asked = typed ? words.join(' ') : String(DEFAULT_HISTORY);
    return COUNT.test(asked) ? { argument: Math.min(Number(asked), MAX_HISTORY) } : {};
  },
  async run({ call, scope, say, sender }, limit) {
    const data = await perform(call, listGames, { ...scope, limit });
    const { games } = data;
    if (games.length === 0) return { lines: [say.noGamesOf(sender)], data };
    const heading = say.latestGames(sender, games.length);
    const dated = (game: Game, text: string): string =>
      `${dayOf(game.playedAt, call.settings.timeZone)} ${text}`;
    const throws = games.map((game) =>
      dated(game, `${say.outcomes[game.outcome]} ${game.score.filter(Boolean).join(' ')}`),
    );
    const brief = [say.latestGamesBriefly(sender), ...throws];
    return { lines: [heading], scores: games.map((game) => dated(game, game.text)), brief, data };
  },
};
