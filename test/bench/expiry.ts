// How long the expiry job takes on the embedded store, and what DynamoDB would bill for its calls.
import { join } from 'node:path';
import { startEmbeddedStore } from '../../bin/local/embedded-store.js';
import { expireGames } from '../../functions/expiry/expire-games.js';
import { newGame } from '../../functions/shared/operations/play.js';
import { toItem } from '../../functions/shared/store/items/game.js';
import { randomGameId } from '../../functions/shared/store/keys.js';
import { keptFrom } from '../../lib/model/keep-days.js';
import { UTC } from '../../lib/model/time-zone.js';
import { DAY } from '../support/clock.js';
import { itemSize } from '../support/item-size.js';
import { tableOf } from '../support/stored-games.js';
import { progress } from './rig.js';

const GAMES = 100_000;
const GAME_BYTES = 400;

/** The games are spread evenly over 91 days, of which the first has expired. */
async function fill({ connection }, rooms) {
  const first = Date.parse(keptFrom(90, UTC)) - DAY;
  const itemAt = (at) => {
    const seat = { room: `room${at % rooms}`, player: `player ${at % 9973}` };
    const playedAt = new Date(first + (91 * DAY * at) / GAMES).toISOString();
    return toItem({ ...newGame(randomGameId(), seat), playedAt });
  };
  for (let stored = 0; stored < GAMES; stored += 100) {
    await tableOf(connection).writeAll(Array.from({ length: 100 }, (_, at) => itemAt(stored + at)));
  }
}

const kilobytes = (item) => Math.ceil(itemSize(item) / 1024);

function unitsOf({ Item, RequestItems = {}, UpdateExpression, ConditionExpression }, answer) {
  if (answer.Items) return { read: Math.ceil((GAME_BYTES * answer.Items.length + 1) / 4096) / 2 };
  if (Item || UpdateExpression) return { write: Item ? kilobytes(Item) : 1 };
  // A game leaves the table and two indexes.
  if (ConditionExpression) return { write: 3 };
  const [writes] = Object.values(RequestItems);
  if (writes) return { write: writes.length };
  return { read: answer.Item ? Math.ceil(kilobytes(answer.Item) / 4) : 1 };
}

async function run({ connection }, keepDays) {
  const total = { calls: 0, readUnits: 0, writeUnits: 0 };
  const send = async (command) => {
    const answer = await connection.client.send(command);
    const { read = 0, write = 0 } = unitsOf(command.input, answer);
    total.calls++;
    total.readUnits += read;
    total.writeUnits += write;
    return answer;
  };
  const started = performance.now();
  let deleted = 0;
  await expireGames({
    connection: { ...connection, client: { send } },
    timeZone: UTC,
    before: keptFrom(keepDays, UTC),
    onDeleted(games) {
      deleted += games;
    },
    onError(error) {
      throw error;
    },
  });
  return { deleted, seconds: +((performance.now() - started) / 1000).toFixed(1), ...total };
}

export async function measureExpiry(folder) {
  const figures = {};
  for (const rooms of [1, 1000]) {
    progress(`Expiry: ${GAMES} games in ${rooms} room(s)`);
    const store = await startEmbeddedStore(join(folder, `expiry-${rooms}`));
    await fill(store, rooms);
    figures[`${rooms}: a day is due`] = await run(store, 90);
    figures[`${rooms}: nothing is due`] = await run(store, 90);
    figures[`${rooms}: nearly all is due`] = await run(store, 1);
    await store.close();
  }
  return figures;
}
