// An erasure right after "play 10", while the index lacks those games.
import { expect, it, onTestFinished, vi } from 'vitest';
import { startEmbeddedStore } from '../../../bin/local/embedded-store.js';
import { erase } from '../../../functions/shared/counting/erase.js';
import { deleteGame } from '../../../functions/shared/store/items/game.js';
import { replacePauses, stopClock } from '../../support/clock.js';
import { lagIndexes } from '../../support/lagging-index.js';
import { PLATFORMS, telegramUpdate, toTelegram } from '../../support/platforms.js';
import { startService } from '../../support/service.js';
import { storeGames, tableOf } from '../../support/stored-games.js';
import { watchedTable, watchStore, wholeTable } from '../../support/table.js';

const { say, room } = PLATFORMS.find(({ platform }) => platform === 'telegram');
const upgrade = telegramUpdate({ text: undefined, migrate_from_chat_id: -1, chat: { id: -2 } });
const ALL = { games: 10, done: true };

it.each([
  [
    'forget me',
    async (service) => (await say(service, 'forget me')).said,
    /forgotten here: 10 games/,
  ],
  ['a deletion', ({ client }) => client.deleteRoom(room()), ALL],
  ['a move', ({ client }) => client.moveRoom(room(), room(2)), ALL],
  ["Telegram's own move", (service) => toTelegram(service, upgrade), { status: 200 }],
])('leaves no game behind when %s is done', async (_, act, expected) => {
  const service = await startService();
  await lagIndexes(service, 700);
  await say(service, 'play 10');
  expect({ answer: await act(service) }).toMatchObject({
    answer: expected instanceof RegExp ? expect.stringMatching(expected) : expected,
  });
  expect((await wholeTable(service)).filter((item) => item.room?.S === room())).toEqual([]);
});

it("forgets the day's games, however far behind the index is", async () => {
  const service = await startService();
  watchStore(service, (name) => (name === 'Query' ? { Items: [] } : undefined));
  await say(service, 'play');
  await say(service, 'play 10');
  expect((await say(service, 'forget me')).said).toContain('forgotten here: 10 games');
  expect((await wholeTable(service)).filter((item) => item.room)).toEqual([]);
});

it('waits for the index after a move, though the caller has waited before', async () => {
  const service = await startService();
  await lagIndexes(service, 700);
  await say(service, 'play 10');
  await service.client.moveRoom(room(), room(2));
  expect(await service.client.forget({ room: room(2), player: '1', waited: true })).toEqual(ALL);
});

it('does not wait for the local index', async () => {
  const pause = vi.fn();
  replacePauses(pause);
  const store = await startEmbeddedStore();
  onTestFinished(store.close);
  await storeGames(store, [{}]);
  const table = tableOf(store.connection);
  const progress = await erase(table, { room: 'lobby' }, (game) => deleteGame(table, game));
  expect([progress, pause.mock.calls]).toEqual([{ games: 1, done: true }, []]);
});

it('reads again for as long as it finds more', async () => {
  const service = await startService();
  let reads = 0;
  const table = watchedTable(service, async (name) => {
    if (name === 'Query' && [2, 3].includes(++reads)) await storeGames(service, [{}]);
  });
  const progress = await erase(table, { room: 'lobby' }, (game) => deleteGame(table, game), {
    lagMs: 1,
  });
  expect([progress, reads]).toEqual([{ games: 2, done: true }, 4]);
});

it('is not done if it has no time to wait for the index', async () => {
  stopClock();
  const service = await startService();
  await storeGames(service, [{}]);
  const table = tableOf(service.connection, 600);
  const change = (game) => deleteGame(table, game);
  expect(await erase(table, { room: 'lobby' }, change, { lagMs: 60_000 })).toEqual({
    games: 1,
    done: false,
  });
});
