// Whether reads slow down as history grows.
import { join } from 'node:path';
import { BatchWriteItemCommand } from '@aws-sdk/client-dynamodb';
import { Deadline } from '../../functions/shared/deadline.js';
import { findPlayers } from '../../functions/shared/operations/find-players.js';
import { leaderboard } from '../../functions/shared/operations/leaderboard.js';
import { newGame } from '../../functions/shared/operations/play.js';
import { toItem } from '../../functions/shared/store/items/game.js';
import { randomGameId } from '../../functions/shared/store/keys.js';
import { Table } from '../../functions/shared/store/table.js';
import { PERIODS } from '../../lib/model/periods.js';
import { DAY_MS, UTC } from '../../lib/model/time-zone.js';
import { eventOf } from '../support/event.js';
import { itemsRead, watchStore } from '../support/table.js';
import { median, progress, startProbe, startStore, WITH_KEY } from './rig.js';

const SIZES = [10_000, 100_000];
const BATCH = 25;
const ROUNDS = 31;
const READS_A_ROUND = 20;
const PLAYERS = 2000;
const PAGE = eventOf('GET', '/games', '', WITH_KEY);
const STATS = eventOf('GET', '/stats', '', WITH_KEY);
const BOARD = eventOf('GET', '/leaderboard?period=week&date=2025-01-01', '', WITH_KEY);

/** Of all the runs of 95 days, one of those that take the most months, weeks and days. */
const SEASON = { since: '2025-01-07', until: '2025-04-12' };
const SEASON_GAMES = 20_000;

/** 32 periods. */
const NEAR_YEAR = { room: 'empty', since: '2025-01-07', until: '2025-12-28' };

const lobbySeat = (second) => ({
  room: 'lobby',
  player: `player ${second % PLAYERS}`,
  playedAt: new Date(Date.UTC(2025, 0, 1, 0, 0, second)).toJSON(),
});

const seasonSeat = (at) => ({
  room: 'season',
  player: `player ${at % 10}`,
  playedAt: new Date(Date.parse(SEASON.since) + (at * 95 * DAY_MS) / SEASON_GAMES).toJSON(),
});

async function fill({ connection }, size, seatOf) {
  const putAt = (at) => ({ PutRequest: { Item: toItem(newGame(randomGameId(), seatOf(at))) } });
  for (let stored = 0; stored < size; stored += BATCH) {
    if (stored % 10_000 === 0) progress(`Growth: storing games, ${stored} of ${size}`);
    const puts = Array.from({ length: BATCH }, (_, at) => putAt(stored + at));
    await connection.client.send(
      new BatchWriteItemCommand({ RequestItems: { [connection.tableName]: puts } }),
    );
  }
}

/** The milliseconds that the first count takes, over as many requests as it needs. */
async function checkpoint(probe, size) {
  progress(`Growth: counting ${size} games for the first time`);
  let total = 0;
  for (let attempt = 0; attempt < 30; attempt++) {
    const { ms, body } = await probe.run(STATS, 1, [200, 503]);
    total += ms;
    if (JSON.parse(body).games === size) return total;
  }
  throw new Error(`The stats never reached ${size} games`);
}

/** The store calls of an operation when it is asked for the second time. */
async function callsAgain({ connection }, operation, input) {
  const stage = { connection, runtime: {} };
  const calls = watchStore(stage);
  for (const through of [connection, stage.runtime.connection]) {
    const table = new Table(through, new Deadline(600_000));
    await operation.run({ table, settings: { timeZone: UTC } }, input);
  }
  return calls;
}

const itemsReadAgain = async (...asked) => itemsRead(await callsAgain(...asked));

/** The most items that any period's board or the search reads, once each has been counted. */
async function mostItemsRead(store) {
  let most = await itemsReadAgain(store, findPlayers, { room: 'lobby', name: 'player 7' });
  for (const period of PERIODS) {
    const input = { room: 'lobby', period, date: '2025-01-01T00:00:00.000Z' };
    most = Math.max(most, await itemsReadAgain(store, leaderboard, input));
  }
  return most;
}

export async function measureGrowth(deployed, folder) {
  const rigs = [];
  for (const size of SIZES) {
    const store = await startStore(join(folder, `history-${size}`));
    await fill(store, size, lobbySeat);
    await fill(store, SEASON_GAMES, seasonSeat);
    const counter = await startProbe(deployed, store);
    const firstCountMs = await checkpoint(counter, size);
    progress(`Growth: counting the boards of ${size} games`);
    rigs.push({
      size,
      store,
      firstCountMs,
      boardItems: await mostItemsRead(store),
      seasonItems: await itemsReadAgain(store, leaderboard, {
        room: 'season',
        since: new Date(SEASON.since).toJSON(),
        until: new Date(SEASON.until).toJSON(),
      }),
      season: [],
      page: [],
      stats: [],
      board: [],
    });
    await counter.stop();
  }

  progress('Growth: reading');
  // New processes, so that the longer count has not warmed one up more than the other.
  for (const rig of rigs) rig.probe = await startProbe(deployed, rig.store);
  const seasonEvent = eventOf(
    'GET',
    `/leaderboard?room=season&${new URLSearchParams(SEASON)}`,
    '',
    WITH_KEY,
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const { probe, page, stats, board, season } of round % 2 ? rigs : rigs.toReversed()) {
      page.push((await probe.run(PAGE, READS_A_ROUND)).ms);
      stats.push((await probe.run(STATS, READS_A_ROUND)).ms);
      board.push((await probe.run(BOARD, 3)).ms);
      season.push((await probe.run(seasonEvent, 1)).ms);
    }
  }
  for (const { probe } of rigs) await probe.stop();

  const reads = rigs.map(
    ({ size, firstCountMs, boardItems, seasonItems, page, stats, board, season }) => ({
      games: size,
      pageMs: median(page),
      statsMs: median(stats),
      boardMs: median(board),
      boardItems,
      seasonMs: median(season),
      seasonItems,
      firstCountMs,
    }),
  );
  const [small, large] = reads;
  return {
    rangeCalls: (await callsAgain(rigs[0].store, leaderboard, NEAR_YEAR)).length,
    historyGrowth: large.pageMs / small.pageMs,
    statsGrowth: large.statsMs / small.statsMs,
    boardGrowth: large.boardMs / small.boardMs,
    boardItemsRead: Math.max(small.boardItems, large.boardItems),
    seasonItemsRead: Math.max(small.seasonItems, large.seasonItems),
    reads,
  };
}
