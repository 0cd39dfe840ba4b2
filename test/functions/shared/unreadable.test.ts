// Items that are damaged, or that a later release wrote.
import { beforeEach, expect, it } from 'vitest';
import { causeOf } from '../../../functions/shared/runtime/log.js';
import { toItem } from '../../../functions/shared/store/items/game.js';
import { itemOf } from '../../../functions/shared/store/items/item.js';
import { gameKey, roomItemKey, statsKey } from '../../../functions/shared/store/keys.js';
import { dropPauses } from '../../support/clock.js';
import { startService } from '../../support/service.js';
import { gameOf, storeGames, tableOf } from '../../support/stored-games.js';
import { wholeTable } from '../../support/table.js';

beforeEach(dropPauses);

const ERASURES = [
  ['forget', (client) => client.forget({ room: 'den', player: 'Ada' })],
  ['delete', (client) => client.deleteRoom('den')],
  ['move', (client) => client.moveRoom('den', 'club')],
];

async function expectToName({ log }, failing, key) {
  await expect(failing).rejects.toThrow("cannot be read. The service's log names it.");
  expect(causeOf(log.at(-1).error)).toContain(`The item "${key}" has`);
}

it.each(ERASURES)('lets a %s reach every other game before it fails', async (_, erase) => {
  const service = await startService();
  const games = await storeGames(service, Array(102).fill({ room: 'den', player: 'Ada' }));
  // It ends the first batch, so the second has to start from an item that was not read.
  const newer = { ...toItem(games[99]), format: { N: '2' } };
  await tableOf(service.connection).put({ Item: newer });
  await expectToName(service, erase(service.client), newer.pk.S);
  const left = (await wholeTable(service)).filter((item) => item.player && item.room.S === 'den');
  expect(left).toEqual([newer]);
});

it.each([
  ...ERASURES,
  ['new key', (client) => client.createKey('den', { can: 'read' })],
  ['revocation', (client) => client.revokeKeys('den')],
  ['recount', (client) => client.recount('den')],
])("refuses a %s, and changes nothing, when the room's item is newer", async (_, act) => {
  const service = await startService();
  await storeGames(service, [{ room: 'den', player: 'Ada' }]);
  const Item = itemOf(roomItemKey('den'), { format: 2, secret: 'kept' });
  await tableOf(service.connection).put({ Item });
  const before = await wholeTable(service);
  await expectToName(service, act(service.client), Item.pk.S);
  expect(await wholeTable(service)).toEqual(before);
});

it('imports no game over a newer item that keeps its id', async () => {
  const service = await startService();
  const game = gameOf();
  const Item = itemOf(gameKey(game.id), { format: 2, spent: true });
  await tableOf(service.connection).put({ Item });
  await service.client.importGames([game]);
  expect(await wholeTable(service)).toContainEqual(Item);
});

it('names a damaged checkpoint, without its content', async () => {
  const service = await startService();
  const key = statsKey({ room: 'lobby' });
  const Item = itemOf(key, { through: '1', epoch: '', stats: 'Ada' });
  await tableOf(service.connection).put({ Item });
  await expectToName(service, service.client.stats(), key);
  expect(causeOf(service.log.at(-1).error)).not.toContain('Ada');
});
