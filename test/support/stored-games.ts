import { Deadline } from '../../functions/shared/deadline.js';
import { storeGameOnce } from '../../functions/shared/store/items/game.js';
import { randomGameId } from '../../functions/shared/store/keys.js';
import { Table } from '../../functions/shared/store/table.js';
import { scoreLine } from '../../lib/game/score-line.js';
import { resultOf } from './dice.js';

export const WIN = [7];
export const LOSS = [6, 7];
export const LONGEST = [10, ...Array(19).fill(12)];

export const tableOf = (connection, budgetMs = 60_000) =>
  new Table(connection, new Deadline(budgetMs));

export function gameOf({ totals = WIN, ...fields } = {}) {
  const result = resultOf(...totals);
  const playedAt = new Date().toISOString();
  const anybody = { room: 'lobby', player: null, displayName: null };
  return {
    id: randomGameId(),
    ...anybody,
    playedAt,
    ...result,
    text: scoreLine(result),
    ...fields,
  };
}

/** Stores games with chosen dice. Unless told when, they are a second apart, long ago. */
export async function storeGames({ connection }, specs) {
  const games = specs.map((spec, at) =>
    gameOf({ playedAt: new Date(Date.UTC(2025, 0, 1, 0, 0, at)).toISOString(), ...spec }),
  );
  for (let start = 0; start < games.length; start += 20) {
    const batch = games.slice(start, start + 20);
    await Promise.all(batch.map((game) => storeGameOnce(tableOf(connection), game)));
  }
  return games;
}

/** Fills a leaderboard and every history on it with the longest games. Player 9 is below the ten. */
export function storeFullestRoom(service, { room, displayName, idPrefix = '' }) {
  const gameAt = (_, at) => ({
    room,
    displayName,
    player: `${idPrefix}${[9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11][at % 12]}`,
    totals: LONGEST,
  });
  return storeGames(service, Array.from({ length: 240 }, gameAt));
}

/** Stats by a plain count of games that are listed newest first. */
export function plainCount(games) {
  const having = (outcome) => games.filter((game) => game.outcome === outcome).length;
  const streaks = games
    .map(({ outcome }) => (outcome === 'win' ? 'w' : ' '))
    .join('')
    .split(' ');
  const thrown = games.flatMap(({ score }) => score);
  const timesThrown = (total) => [total, thrown.filter((other) => other === total).length];
  return {
    games: games.length,
    wins: having('win'),
    losses: having('lose'),
    undecided: having('undecided'),
    winRate: games.length ? having('win') / games.length : null,
    currentStreak: streaks[0].length,
    bestStreak: Math.max(...streaks.map(({ length }) => length)),
    totals: Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(timesThrown)),
  };
}

/** A period's ranked rows by a plain recount of a room's games, written apart from the service's. */
export function plainBoard(games, from, until, dateOf = (moment) => moment.slice(0, 10)) {
  const inOrder = games.toSorted((a, b) => (a.playedAt + a.id < b.playedAt + b.id ? -1 : 1));
  const named = inOrder.filter(
    ({ player, playedAt }) => player && (!from || (playedAt >= from && playedAt < until)),
  );
  const rows = [...new Set(named.map(({ player }) => player.toLowerCase()))].sort().map((id) => {
    const own = named.filter(({ player }) => player.toLowerCase() === id);
    const dates = own.map(({ playedAt }) => dateOf(playedAt));
    const counted = own.filter(
      (_, at) => dates.slice(0, at).filter((date) => date === dates[at]).length < 10,
    );
    const wins = counted.filter(({ outcome }) => outcome === 'win').length;
    const { player, displayName } = own.at(-1);
    return { player, displayName, games: counted.length, wins, winRate: wins / counted.length };
  });
  const ahead = (a, b) => b.wins - a.wins || a.games - b.games;
  return rows
    .sort(ahead)
    .map((row) => ({ rank: 1 + rows.filter((other) => ahead(other, row) < 0).length, ...row }));
}
