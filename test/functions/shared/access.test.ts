// Every caller tries every operation through every door that has it, on both kinds of service.
import { beforeEach, expect, it } from 'vitest';
import { accessError } from '../../../functions/shared/operations/access.js';
import { link } from '../../../functions/shared/operations/link.js';
import { OPERATIONS } from '../../../functions/shared/operations/list.js';
import { playInChat } from '../../../functions/shared/operations/ten-a-day.js';
import { dropPauses } from '../../support/clock.js';
import { PLATFORMS } from '../../support/platforms.js';
import { KEY, startService, WITH_KEY } from '../../support/service.js';
import { storeGames } from '../../support/stored-games.js';

beforeEach(dropPauses);

/** The room keys are for the first. */
const ROOMS = ['den', 'other', 'slack:t1'];

/** For each of ROOMS: `ok`, or the status of the error. */
// biome-ignore format: a table
const RULES = {
  //         operator      play key       read key       public         private or bad key
  open:   ['ok  ok  ok ', 'ok  ok  ok ', 'ok  ok  ok ', 'ok  ok  ok ', 'ok  ok  ok '],
  enter:  ['ok  ok  ok ', 'ok  403 403', 'ok  403 403', 'ok  ok  ok ', '401 401 401'],
  read:   ['ok  ok  ok ', 'ok  403 403', 'ok  403 403', 'ok  ok  401', '401 401 401'],
  play:   ['ok  ok  403', 'ok  403 403', '403 403 403', 'ok  ok  403', '401 401 401'],
  link:   ['ok  ok  ok ', 'ok  403 403', '403 403 403', 'ok  ok  401', '401 401 401'],
  forget: ['ok  ok  ok ', 'ok  403 403', '403 403 403', '401 401 401', '401 401 401'],
  move:   ['ok  ok  ok ', '403 403 403', '403 403 403', '401 401 401', '401 401 401'],
  manage: ['ok  ok  ok ', '403 403 403', '403 403 403', '401 401 401', '401 401 401'],
};

const bearer = ({ key }) => ({ authorization: `Bearer ${key}` });
const keyThatCan =
  (can) =>
  async ({ client }) =>
    bearer(await client.createKey('den', { can }));

async function revokedKey(service) {
  const headers = await keyThatCan('play')(service);
  await service.client.revokeKeys('den');
  return headers;
}

/** Each is a name, its column of RULES, the kinds of service, and its headers. */
const CALLERS = [
  ['operator', 0, ['private', 'public'], () => WITH_KEY],
  ['play key', 1, ['private', 'public'], keyThatCan('play')],
  ['read key', 2, ['private', 'public'], keyThatCan('read')],
  ['stranger', 3, ['public'], () => ({})],
  ['wrong key', 4, ['private', 'public'], () => bearer({ key: 'wrong' })],
  ['stranger', 4, ['private'], () => ({})],
  ['revoked key', 4, ['public'], revokedKey],
];

const EVERY_OPERATION = Object.entries({ ...OPERATIONS, link, playInChat }).map(
  ([name, operation]) => ({ ...operation, name }),
);

/** An operation that is missing here fails the test. `chat` is its command, if it has one. */
const SAMPLES = {
  play: { right: 'play', chat: 'play' },
  playInChat: { right: 'play', chat: 'play 2' },
  getGame: { right: 'read', input: ({ id }) => ({ id }) },
  listGames: { right: 'read', chat: 'history' },
  stats: { right: 'read', chat: 'stats' },
  leaderboard: { right: 'read', chat: 'top' },
  odds: { right: 'enter', chat: 'odds' },
  findPlayers: { right: 'read' },
  commit: { right: 'play' },
  forget: { right: 'forget', chat: 'forget me', input: () => ({ player: 'Ada', waited: true }) },
  listRooms: { right: 'manage' },
  createKey: { right: 'manage', input: () => ({ can: 'read' }) },
  revokeKeys: { right: 'manage' },
  recount: { right: 'manage' },
  deleteRoom: { right: 'manage' },
  importGames: { right: 'manage', input: (game) => ({ games: [game] }) },
  lastMove: { right: 'enter' },
  settings: { right: 'open' },
  health: { right: 'open' },
  link: { right: 'link', chat: 'link' },
  moveRoom: { right: 'move', input: () => ({ to: 'slack:e1' }) },
};

const STATUSES = { unauthorized: 401, forbidden: 403, not_found: 404 };

/** Each gives the status of the answer, or undefined if it does not have the operation. */
const DOORS = {
  async http({ send }, { http }, input, headers) {
    if (!http) return undefined;
    const rest = { ...input };
    const path = http.path.replace(/{(\w+)}/, (_, name) => delete rest[name] && input[name]);
    const isPost = http.method === 'POST';
    const query = isPost ? '' : `?${new URLSearchParams(rest)}`;
    return (await send(http.method, path + query, isPost ? rest : undefined, headers)).status;
  },
  async mcp({ post }, { tool }, input, headers) {
    if (!tool) return undefined;
    const params = { name: tool.name, arguments: input };
    const { status, body } = await post(
      '/mcp',
      { jsonrpc: '2.0', id: 1, method: 'tools/call', params },
      headers,
    );
    return body.result?.isError
      ? (STATUSES[body.result.content[0].text.split(':')[0]] ?? 400)
      : status;
  },
  async chat({ post }, { name }, { room }, headers) {
    const text = SAMPLES[name].chat;
    return text && (await post('/chat', { text, player: 'Ada', room }, headers)).status;
  },
};

it.each(EVERY_OPERATION)('lets just those whom the rules allow use $name', async (operation) => {
  const sample = SAMPLES[operation.name];
  expect(operation.right).toBe(sample.right);

  const service = await startService();
  const namesRoom = !operation.input || 'room' in operation.input().shape;
  const games = await storeGames(
    service,
    ROOMS.map((room) => ({ room, player: 'Ada' })),
  );
  for (const [caller, column, kinds, headersFor] of CALLERS) {
    const rules = RULES[sample.right][column].trim().split(/ +/);
    const headers = await headersFor(service);
    for (const [access, at] of kinds.flatMap((kind) => ROOMS.map((_, at) => [kind, at]))) {
      service.runtime.settings.access = access;
      const input = { ...(namesRoom && { room: ROOMS[at] }), ...sample.input?.(games[at]) };
      let expected = namesRoom || input.id ? rules[at] : rules[0];
      // A game in a room that is closed to the caller looks absent.
      if (input.id && rules[0] === 'ok' && expected !== 'ok') expected = '404';

      for (const [door, ask] of Object.entries(DOORS)) {
        const status = await ask(service, operation, input, headers);
        if (status === undefined) continue;
        expect(
          status < 300 ? 'ok' : String(status),
          `${caller}, ${access}, ${ROOMS[at]}, ${door}`,
        ).toBe(expected);
      }
    }
  }
});

it('lets a member act only in their room, forget only themselves, and manage nothing', async () => {
  const member = { kind: 'member', room: 'slack:t1', player: 'U1' };
  const allowed = async (subject) => {
    const rights = [...new Set(EVERY_OPERATION.map(({ right }) => right))].sort();
    const errors = await Promise.all(rights.map((right) => accessError(member, right, subject)));
    return rights.filter((_, at) => !errors[at]).join(' ');
  };
  expect(await allowed(member)).toBe('enter forget link move open play read');
  expect(await allowed({ ...member, player: 'U2' })).toBe('enter link move open play read');
  expect(await allowed({ ...member, room: 'slack:t2' })).toBe('open');
});

it.each(PLATFORMS)(
  'forgets on $platform only the member who asks, and only there',
  async ({ say, room, confirm }) => {
    const service = await startService({ access: 'private' });
    for (const who of [{}, { user: 2 }, { place: 2 }]) await say(service, 'play', who);
    const kept = async () => {
      const games = [
        ...(await service.games({ room: room() })),
        ...(await service.games({ room: room(2) })),
      ];
      return games.length;
    };
    await say(service, 'forget');
    const asked = await say(service, 'forget me');
    expect(await kept()).toBe(confirm ? 3 : 2);
    expect(((await confirm?.(service, asked)) ?? asked).said).toContain('1 game deleted');
    expect(await kept()).toBe(2);
  },
);

it.each(['private', 'public'])('tells a wrong key from none, on a %s service', async (access) => {
  const { get } = await startService({ access });
  expect((await get('/rooms')).body.detail).toContain('send a key');
  expect((await get('/rooms', bearer({ key: 'no' }))).body.detail).toMatch(/^The key is wrong/);
});

it('lets no mistyped key play on a public service, but ignores what is no key', async () => {
  const { post, client } = await startService();
  const { key } = await client.createKey('den', { can: 'play' });
  const statusWith = async (authorization) => (await post('/games', {}, { authorization })).status;
  for (const wrong of [
    `Bearer ${key.slice(1)}`,
    `Bearer ${KEY}x`,
    KEY,
    `Token ${KEY}`,
    `Basic ${key}`,
  ])
    expect(await statusWith(wrong), wrong).toBe(401);
  for (const none of ['', 'Bearer ', 'Basic cHJveHk6']) expect(await statusWith(none)).toBe(201);
});
