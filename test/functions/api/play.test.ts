import { ScanCommand } from '@aws-sdk/client-dynamodb';
import { describe, expect, it } from 'vitest';
import { byTheRules } from '../../support/dice.js';
import { expectProblem } from '../../support/http.js';
import { atOnce, startService } from '../../support/service.js';

const FORM = { 'content-type': 'application/x-www-form-urlencoded' };
const UTF_16 = { 'content-type': 'application/json; charset=utf-16' };

it('plays a game by the rules, with one write, and serves it at once', async () => {
  const { post, get, log, connection } = await startService();
  const { status, headers, body: game } = await post('/games');

  expect(status).toBe(201);
  expect(game).toEqual({
    id: expect.stringMatching(/^\w+$/),
    room: 'lobby',
    player: null,
    displayName: null,
    playedAt: new Date(game.playedAt).toISOString(),
    ...byTheRules(game.rolls),
    text: expect.stringContaining(game.score.slice(0, 5).join(' ')),
  });
  expect(log[0].storeLatencies).toHaveLength(1);
  expect((await get(headers.location)).body).toEqual(game);

  const { Items } = await connection.client.send(
    new ScanCommand({ TableName: connection.tableName }),
  );
  expect(Items).toMatchObject([
    {
      format: { N: '1' },
      outcome: { S: game.outcome },
      score: { L: game.score.map((n) => ({ N: `${n}` })) },
    },
  ]);
});

it('answers in text when asked to', async () => {
  const { post, get } = await startService();
  const played = await post('/games', undefined, { accept: 'text/plain' });
  const { location } = played.headers;
  expect(played.headers['content-type']).toBe('text/plain; charset=utf-8');
  expect(played.text).toBe(`${(await get(location)).body.text}\n`);
  expect((await get(`${location}?format=TEXT`)).text).toBe(played.text);
  expect((await get('/games', { accept: 'application/json;q=0.5, text/plain' })).text).toBe(
    played.text,
  );
  expect((await get(location, { accept: 'application/json, text/plain, */*' })).body).toBeDefined();
});

it.each([
  ['*/*, text/csv;q=0.1', 'application/json'],
  ['text/*', 'text/plain'],
  ['text/*, text/plain;q=0', 'text/csv'],
  ['TEXT/CSV; header=present; charset=latin1', 'text/csv'],
  ['text/plain, */*', 'text/plain'],
  ['text/html,*/*;q=0.8', 'application/json'],
  ['image/png', 'application/json'],
])('answers Accept: %s with %s', async (accept, type) => {
  const { headers } = await (await startService()).get('/games', { accept });
  expect(headers['content-type'].split(';')[0]).toBe(type);
});

describe('input as people send it', () => {
  const json = '{"player":"Zoë Ω","room":"Den"}';
  const multipart = new FormData();
  multipart.set('player', 'Zoë Ω');
  multipart.set('room', 'Den');

  it.each([
    ["JSON under curl's form type", '/games', json, FORM],
    ['JSON with a byte order mark and a line end', '/games', `\ufeff${json}\r\n`],
    ['JSON in its declared charset', '/games', Buffer.from(`\ufeff${json}`, 'utf16le'), UTF_16],
    ['JSON with a null', '/games', { player: ' Zoë Ω ', room: ' den', displayName: null }],
    ['a form', '/games', 'player=Zo%C3%AB+%CE%A9&room=Den', FORM],
    ['a form that was not encoded', '/games', 'player=Zoë Ω&room=Den\n', FORM],
    ['a multipart form', '/games', multipart],
    ['a query and a trailing slash', '/games/?player=Zoë%20Ω&room=Den&'],
    ['one value given twice', '//games?room=Den', json],
  ])('plays %s', async (_, path, body, headers) => {
    const { post } = await startService();
    expect((await post(path, body, headers)).body).toMatchObject({ player: 'Zoë Ω', room: 'den' });
  });

  it.each([
    ['"name" is not', '', { name: 'Ada' }],
    ['"Player" is not', '?Player=Ada'],
    ['"__proto__" is not', '', '{"__proto__":"Ada"}'],
    ['"player" is given twice', '?player=Ada&player=Bob'],
    ['"player" is given twice', '?player=Ada', { player: 'Bob' }],
    ['"player" must be', '?player='],
    ['"player" must be', '', { player: '  ' }],
    ['"player" must be', '', { player: 42 }],
    ['"player" must be', '', { player: 'x'.repeat(65) }],
    ['"player" must be', '', { player: 'a\x1b[2Jb' }],
    ['"player" must be', '', { player: 'a\u202eb' }],
    ['"player" must be', '', { player: '\ud83c' }],
    ['"player" must be', '', { player: ['Ada'] }],
    ['"player" is not percent-encoded', '?player=Zo%EB'],
    ['"player" is not percent-encoded', '', 'room=den&player=Zo%EB+100%'],
    ['"room" must be', '', { room: 'the den' }],
    ['"room" must be', '', { room: '\u212a' }],
    ['"format" must be', '?format=csv'],
    ['"clientSeed"', '', { commitment: 'c1' }],
    ['not valid JSON', '', '{"player":"Ada"'],
    ['not valid JSON', '', `'{"player":"Ada"}'`],
    ['not valid JSON', '', 'Ada'],
    ['must be a JSON object', '', '["Ada"]'],
    ['not valid "utf-8"', '', Buffer.from('{"player":"Zoë"}', 'latin1')],
  ])('says %s, and plays nothing (%#)', async (cause, query, body) => {
    const { post, games } = await startService();
    expectProblem(await post(`/games${query}`, body), 400, 'invalid_request', cause);
    expect(await games()).toEqual([]);
  });

  it('counts a name in characters, whatever its encoding or normal form', async () => {
    const { post } = await startService();
    for (const player of ['🎲'.repeat(64), 'e\u0301'.repeat(64), '100%', '"a": {b},']) {
      expect((await post('/games', { player })).body.player).toBe(player);
    }
    expect((await post('/games?player=100%')).body.player).toBe('100%');
    expect((await post('/games', 'player=李%20100%', FORM)).body.player).toBe('李 100%');
    expect((await post('/games?player=Zo%EF%BF%BD')).body.player).toBe('Zo\ufffd');
  });
});

describe('Idempotency-Key', () => {
  const keyed = (key) => ({ 'idempotency-key': key });

  it('stores one game for fifty racing requests, and gives it to all', async () => {
    const { post, games, log } = await startService();
    const answers = await atOnce(50, () => post('/games', { player: 'Ada' }, keyed('k')));
    const stored = await games();
    expect(stored).toHaveLength(1);
    for (const answer of answers) expect(answer).toMatchObject({ status: 201, body: stored[0] });
    expect(answers.filter(({ headers }) => headers['idempotent-replayed'] === 'true')).toHaveLength(
      49,
    );
    expect(log.flatMap(({ outcomes }) => outcomes)).toEqual([stored[0].outcome]);
  });

  it('belongs to its room and player, and may be quoted', async () => {
    const { post } = await startService();
    const idOf = async (body, key) => (await post('/games', body, keyed(key))).body.id;
    const first = await idOf({ player: 'Ada' }, 'k');
    expect(await idOf({ player: ' ADA', room: 'Lobby' }, '"k"')).toBe(first);
    const others = [
      await idOf({ player: 'Bob' }, 'k'),
      await idOf({ player: 'Ada', room: 'den' }, 'k'),
      await idOf({}, 'k'),
      await idOf({ player: 'Ada' }, 'K'),
    ];
    expect(new Set([first, ...others]).size).toBe(5);
  });

  it.each(['', 'k'.repeat(256)])('is refused when empty or too long (%#)', async (key) => {
    const { post } = await startService();
    expectProblem(await post('/games', {}, keyed(key)), 400, 'invalid_request', 'Idempotency-Key');
  });
});
