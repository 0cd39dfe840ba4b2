import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createClient } from '../../lib/index.js';
import { scratchFolder, serve } from '../support/processes.js';
import { atOnce, collect } from '../support/service.js';
import { gameOf, plainCount } from '../support/stored-games.js';

it('loses and doubles nothing when killed in mid-burst, again and again', async () => {
  const DATA_DIR = scratchFolder();
  const acknowledged = [];
  const unanswered = [];
  let keys = 0;

  for (const killAfter of fc.sample(fc.integer({ min: 10, max: 80 }), 8)) {
    const { client, child, ended } = await serve({ DATA_DIR });
    const target = acknowledged.length + killAfter;
    await atOnce(12, async (worker) => {
      for (let turn = 0; turn < 100; turn++) {
        const request = { player: `p${worker % 3}`, idempotencyKey: `key ${keys++}` };
        const game = await client.play(request).catch(() => void unanswered.push(request));
        if (!game) return;
        if (acknowledged.push(game) >= target) child.kill('SIGKILL');
      }
    });
    await ended;
  }

  const { client } = await serve({ DATA_DIR });
  const checkedHistory = async () => {
    const listed = await collect(client.games());
    expect(new Set(listed.map(({ id }) => id)).size).toBe(listed.length);
    for (const game of listed) expect(await client.getGame(game.id)).toEqual(game);
    expect(await client.stats()).toEqual(plainCount(listed));
    expect(await collect(client.games({ player: 'p1' }))).toEqual(
      listed.filter(({ player }) => player === 'p1'),
    );
    return new Map(listed.map((game) => [game.id, game]));
  };
  const survivors = await checkedHistory();
  for (const game of acknowledged) expect(survivors.get(game.id)).toEqual(game);

  expect(unanswered).toHaveLength(8 * 12);
  for (const request of unanswered) await client.play(request);
  expect((await checkedHistory()).size).toBe(keys);
});

it('leaves each chat message whole or absent when killed in mid-burst', async () => {
  const DATA_DIR = scratchFolder();
  const answered = new Map();
  const messages = [];
  for (const killAfter of fc.sample(fc.integer({ min: 2, max: 12 }), 8)) {
    const { client, child, ended } = await serve({ DATA_DIR });
    const target = answered.size + killAfter;
    await atOnce(6, async () => {
      for (let turn = 0; turn < 100; turn++) {
        const message = { text: 'play 10', player: `p${messages.length}`, messageId: 1 };
        messages.push(message);
        const reply = await client.chat(message).catch(() => {});
        if (!reply) return;
        if (answered.set(message, reply.games).size >= target) child.kill('SIGKILL');
      }
    });
    await ended;
  }

  const { client } = await serve({ DATA_DIR });
  for (const message of messages) {
    const stored = (await collect(client.games({ player: message.player }))).reverse();
    expect([0, 10]).toContain(stored.length);
    expect(stored).toEqual(answered.get(message) ?? stored);
    // Had the day's item been stored without its games, this would play none.
    const { games } = await client.chat({ ...message, messageId: 2 });
    expect(stored.length + games.length).toBe(10);
  }
});

it('counts the games of a run whose clock was set back', async () => {
  const DATA_DIR = scratchFolder();
  async function runAt(minutes, work) {
    const shift = `const{now}=Date;Date.now=()=>now()+${minutes * 60_000}`;
    const NODE_OPTIONS = `--import=data:text/javascript,${shift}`;
    const { client, child, ended } = await serve({ DATA_DIR, NODE_OPTIONS });
    const result = await work(client);
    child.kill();
    await ended;
    return result;
  }
  await runAt(0, (client) => client.play());
  await runAt(2, (client) => client.stats());
  await runAt(-10, (client) => atOnce(5, () => client.play()));
  expect((await runAt(60, (client) => client.stats())).games).toBe(6);
});

it('finishes forgetting and deleting that a kill cut off', async () => {
  const settings = { DATA_DIR: scratchFolder(), API_KEY: 'k', ACCESS: 'public' };
  const restart = async () => {
    const service = await serve(settings);
    return {
      ...service,
      client: createClient({ url: service.url, apiKey: 'k', retries: 0, patience: 30 }),
    };
  };
  let service = await restart();
  const playedAt = '2025-01-01T00:00:00.000Z';
  await service.client.importGames(
    Array.from({ length: 1200 }, (_, at) => gameOf({ player: at % 2 ? 'Ada' : null, playedAt })),
  );

  for (const [erase, scope] of [
    [(client) => client.forget({ player: 'Ada' }), { player: 'Ada' }],
    [(client) => client.deleteRoom('lobby'), {}],
  ]) {
    const { client, child, ended } = service;
    const erasing = erase(client).catch(() => {});
    // The counting goes on beside the erasing, and shows when that has begun.
    while ((await client.stats(scope)).games === 600) await client.findPlayers();
    child.kill('SIGKILL');
    await Promise.all([ended, erasing]);

    service = await restart();
    expect((await erase(service.client)).done).toBe(true);
    expect((await service.client.stats(scope)).games).toBe(0);
    expect((await service.client.findPlayers()).players).toEqual([]);
  }
});
