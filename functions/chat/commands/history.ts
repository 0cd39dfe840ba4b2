import { dayOf } from '../../../lib/model/periods.js';
import type { Game } from '../../../lib/model/types.js';
import { count } from '../../../lib/text/phrases.js';
import { listGames } from '../../shared/operations/list-games.js';
import { perform } from '../../shared/operations/operation.js';
import { COUNT, type Command } from './command.js';

const DEFAULT_HISTORY = 5;
export const MAX_HISTORY = 20;

export const history: Command<number> = {
  name: 'history',
  help: `Your latest ${DEFAULT_HISTORY} games`,
  forms: { 'history 10': `Any number of them, up to ${MAX_HISTORY}` },
  audience: 'caller',
  isPersonal: true,
  parse({ words, typed }) {
    const asked = typed ? words.join(' ') : String(DEFAULT_HISTORY);
    return COUNT.test(asked) ? { argument: Math.min(Number(asked), MAX_HISTORY) } : {};
  },
  async run({ call, scope, sender }, limit) {
    const data = await perform(call, listGames, { ...scope, limit });
    const { games } = data;
    if (games.length === 0) return { lines: [`No games yet for ${sender}.`], data };
    const heading = `The latest ${count(games.length, 'game')} of ${sender}, newest first:`;
    const dated = (game: Game, text: string): string =>
      `${dayOf(game.playedAt, call.settings.timeZone)} ${text}`;
    const throws = games.map((game) =>
      dated(game, `${game.outcome} ${game.score.filter(Boolean).join(' ')}`),
    );
    const brief = [`The latest games of ${sender}, newest first:`, ...throws];
    return { lines: [heading], scores: games.map((game) => dated(game, game.text)), brief, data };
  },
};
