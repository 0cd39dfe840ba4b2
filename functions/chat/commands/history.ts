import { count } from '../../../lib/text/phrases.js';
import { listGames } from '../../shared/operations/list-games.js';
import { perform } from '../../shared/operations/operation.js';
import type { Command } from './command.js';

const DEFAULT_HISTORY = 5;
export const MAX_HISTORY = 20;

export const history: Command<number> = {
  name: 'history',
  help: `Your latest games: ${DEFAULT_HISTORY}, or up to ${MAX_HISTORY} with a number`,
  audience: 'caller',
  isPersonal: true,
  parse(words) {
    const typed = words.join(' ') || String(DEFAULT_HISTORY);
    return /^0*[1-9]\d*$/.test(typed) ? Math.min(Number(typed), MAX_HISTORY) : undefined;
  },
  async run({ call, scope, sender }, limit) {
    const data = await perform(call, listGames, { ...scope, limit });
    const { games } = data;
    if (games.length === 0) return { lines: [`No games yet for ${sender}.`], data };
    const heading = `The latest ${count(games.length, 'game')} of ${sender}, newest first:`;
    const throws = games.map(
      ({ outcome, score }) => `${outcome} ${score.filter(Boolean).join(' ')}`,
    );
    const brief = [`The latest games of ${sender}, newest first:`, ...throws];
    return { lines: [heading], scores: games.map(({ text }) => text), brief, data };
  },
};
