// Each step has players of its own, so that one failure causes no other.

import { setTimeout as sleep } from 'node:timers/promises';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { STATIC_FILES } from '../../functions/api/static-files.js';
import { writeRoomCursor } from '../../functions/shared/store/cursor.js';
import { serviceUrl } from '../../lib/client/service-url.js';
import { createTransport, mayPass } from '../../lib/client/transport.js';
import { createClient } from '../../lib/index.js';
import { PLATFORMS } from '../../lib/model/names.js';
import { boundsOf, dayOf, noonAfter, timestamp } from '../../lib/model/periods.js';
import { DAY_MS, timeZoneNamed } from '../../lib/model/time-zone.js';
import { cleanUp, client, erase, play, ROOMS, soon, tracked } from './scratch.js';
import { isMeantToBePublic, scratchRoom, target } from './target.js';

const [room, otherRoom] = ROOMS;

afterAll(cleanUp);

/** `fetch` that waits out a throttle, as our own client does. */
async function patientFetch(url, request) {
  for (let attempt = 0; ; attempt++) {
    const response = await fetch(url, request);
    if (!mayPass(response) || attempt === target.patience) return response;
    await sleep(1000);
  }
}

/** A GET or, with a body, a POST. */
const withoutKey = (path, body) =>
  patientFetch(serviceUrl(target.url) + path, {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
  });

it('access: a request without a key gets in only where it is meant to', async () => {
  const statusOf = async (...request) => (await withoutKey(...request)).status;
  const open = isMeantToBePublic ? 200 : 401;
  expect(
    {
      api: await statusOf(`/games?room=${room}`),
      chat: await statusOf('/chat', { room, player: 'access', text: 'help' }),
      mcp: await statusOf('/mcp', { jsonrpc: '2.0', id: 1, method: 'ping' }),
      platformRoom: await statusOf(`/games?room=slack:${room}`),
      roomList: await statusOf('/rooms'),
    },
    'Set PASSLINE_ACCESS=public if, and only if, the service is meant to be public',
  ).toEqual({ api: open, chat: open, mcp: open, platformRoom: 401, roomList: 401 });
});

it('page: each of its files is served, and unpacks', async () => {
  for (const { path, type } of STATIC_FILES) {
    const response = await withoutKey(path);
    expect([response.status, response.headers.get('content-type')], path).toEqual([200, type]);
    expect(await response.text(), path).not.toBe('');
  }
});

it("secrets: the chat function can read each platform's", async () => {
  // An unsigned webhook is refused by the secret, or finds that none is set.
  for (const platform of PLATFORMS) {
    const { detail } = await (await withoutKey(`/chat/${platform}`, {})).json();
    expect(detail, platform).toMatch(/signature or secret is wrong|has no \w+ secret set/);
  }
});

it('play: a game is stored, and can be read at once', async () => {
  const game = await play({ room, player: 'Zoë Ω' });
  expect(game).toMatchObject({ room, player: 'Zoë Ω' });
  expect(await client.getGame(game.id)).toEqual(game);
});

it('retry: the same key gets the same game', async () => {
  const options = { room, player: 'retry', idempotencyKey: 'once' };
  expect(await play(options)).toEqual(await play(options));
});

it("history: a player's games are listed, page by page", async () => {
  const whose = { room, player: 'history' };
  const games = [await play(whose), await play(whose)];
  await soon(async () => {
    const first = await client.listGames({ ...whose, limit: 1 });
    const second = await client.listGames({ ...whose, cursor: first.nextCursor });
    return new Set([...first.games, ...second.games]);
  }).toEqual(new Set(games));
});

it("board: a game counts on its day, in the service's time zone", async () => {
  const whose = { room, player: 'board' };
  const { playedAt, outcome } = await play(whose);
  const { timeZone } = await client.settings();
  const board = () => client.leaderboard({ ...whose, period: 'day', date: playedAt });
  await soon(board).toMatchObject({
    timeZone,
    standing: { games: 1, wins: outcome === 'win' ? 1 : 0 },
  });
  const { from, until } = await board();
  expect(from <= playedAt && playedAt < until).toBe(true);
  // This machine's zone data may differ from the service's by an hour.
  const own = boundsOf('day', noonAfter(from), timeZoneNamed(timeZone)).from;
  expect(Math.abs(Date.parse(own) - Date.parse(from))).toBeLessThanOrEqual(DAY_MS / 24);
});

/**
 * The list has no order to search by, and may be long. So this takes one step from each scratch
 * room, and one short page from the start. It sees a few other rooms' names, and prints none.
 */
async function roomListFaults() {
  const namesIn = (page) => page.rooms.map((listed) => listed.room);
  const next = [];
  for (const from of ROOMS)
    next.push(namesIn(await client.listRooms({ cursor: writeRoomCursor(from), limit: 1 }))[0]);
  const page = await client.listRooms({ limit: 10 });
  const names = namesIn(page);
  return [
    ROOMS.some((from, at) => next[at] === from) && 'The skip does not get past a room.',
    new Set(next).size < next.length && 'Skips from different rooms end in the same place.',
    new Set(names).size < names.length && 'A room is listed twice.',
    !page.nextCursor && ROOMS.some((own) => !names.includes(own)) && 'A room is left out.',
  ].filter(Boolean);
}

it('room list: the skip through the index goes from each room to the next', async () => {
  for (const room of ROOMS) await play({ room });
  // From a room that the index does not show yet, even a faulty skip would find the next.
  for (const room of ROOMS)
    await soon(async () => (await client.listGames({ room })).games).not.toEqual([]);
  await soon(roomListFaults).toEqual([]);
});

it('path: a "//" reaches the function, which refuses to delete through it', async () => {
  // The guard is for `/rooms//keys`, which without its gap would delete a real room, "keys".
  const path = `/rooms//${scratchRoom('unused')}`;
  const outcome = await createTransport(target)(path, { method: 'DELETE' }).then(
    () => 'The "//" was lost on the way, and the delete was carried out.',
    ({ message }) => message,
  );
  expect(outcome).toContain('nothing between two slashes');
});

it('room key: it plays in its own room, and opens no other', async () => {
  const { key } = await client.createKey(room, { can: 'play', expiresAt: timestamp(DAY_MS) });
  const holder = createClient({ ...target, apiKey: key });
  expect(await tracked(holder.play({ room }))).toMatchObject({ room });
  await expect(holder.listGames({ room: otherRoom })).rejects.toMatchObject({ code: 'forbidden' });
});

it('chat: a message plays a game', async () => {
  const reply = client.chat({ room, player: 'chat', text: 'play' });
  const game = await tracked(reply.then((answer) => answer.game));
  expect((await reply).text).toContain(game.text);
  expect(await client.getGame(game.id)).toEqual(game);
});

it('play 10: two messages at once give ten games, with both places', async () => {
  const send = () => client.chat({ room, player: 'ten', text: 'play 10' });
  const replies = await Promise.all([send(), send()]);
  const games = replies.flatMap((reply) => reply.games);
  for (const game of games) await tracked(game);
  // Midnight between the two messages makes two days.
  const zone = timeZoneNamed((await client.settings()).timeZone);
  expect(games).toHaveLength(10 * new Set(games.map(({ playedAt }) => dayOf(playedAt, zone))).size);
  expect(replies.find((reply) => reply.game)).toMatchObject({
    gamesLeft: 0,
    standingToday: { games: 10 },
    standingThisWeek: { games: 10 },
  });
});

it('MCP: the official client plays a game', async () => {
  const mcp = new Client({ name: 'deploy-check', version: '1' });
  onTestFinished(() => mcp.close());
  await mcp.connect(
    new StreamableHTTPClientTransport(new URL(`${serviceUrl(target.url)}/mcp`), {
      requestInit: { headers: { authorization: `Bearer ${target.apiKey}` } },
      fetch: patientFetch,
    }),
  );
  const input = { room, player: 'mcp', idempotencyKey: 'once' };
  const game = await tracked(
    mcp.callTool({ name: 'play_game', arguments: input }).then((result) => {
      if (result.isError) throw new Error(result.content[0].text);
      return result.structuredContent;
    }),
  );
  expect(await client.getGame(game.id)).toEqual(game);
});

it('forget: a game that was played a moment ago is deleted', async () => {
  const whose = { room, player: 'forget' };
  const game = await play({ ...whose, displayName: 'Ada' });
  expect(await client.forget(whose)).toEqual({ games: 1, done: true });
  await expect(client.getGame(game.id)).rejects.toMatchObject({ code: 'not_found' });
});

it("delete: a room's games go, and another's stay", async () => {
  await play({ room });
  const kept = await play({ room: otherRoom });
  await erase(room);
  await soon(async () => (await client.listGames({ room })).games).toEqual([]);
  expect(await client.getGame(kept.id)).toEqual(kept);
});
