import { beforeEach, expect, it } from 'vitest';
import { OutOfTime } from '../../../functions/shared/deadline.js';
import { ServiceError } from '../../../lib/model/service-error.js';
import { dropPauses } from '../../support/clock.js';
import { expectProblem } from '../../support/http.js';
import { TELEGRAM_HEADERS, telegramUpdate, toTelegram } from '../../support/platforms.js';
import { KEY, startService } from '../../support/service.js';
import { storeFullestRoom, storeGames } from '../../support/stored-games.js';
import { watchStore, wholeTable } from '../../support/table.js';

beforeEach(dropPauses);

const room = 'telegram:-1001234567890';
const say = async (service, change) => (await toTelegram(service, telegramUpdate(change))).body;

it('lets in only its secret', async () => {
  const { post, games } = await startService();
  for (const secret of ['', 'wrong', 'OurBot', 'OurBot:telegram-secret']) {
    const headers = { 'x-telegram-bot-api-secret-token': secret };
    expectProblem(await post('/chat/telegram', telegramUpdate(), headers), 401, 'unauthorized');
  }
  expect(await games({ room })).toEqual([]);
});

it.each([
  ['/craps@OurBot', '🎲'],
  ['/CRAPS@ourbot  roll', '🎲'],
  ['/play', '🎲'],
  ['/play\u200b!', '🎲'],
  ['/play@OurBot for the pizza', '🎲'],
  ['/play @OurBot', '🎲'],
  ['/roll@OurBot 2d6', 'two dice'],
  ['/top last week', 'Nobody'],
  ['/privacy', '/forget@ourbot me'],
  ['/history@OurBot 3', 'No games yet'],
  ['/start', 'Room:'],
  ['/start@OurBot from-a-link', 'Room:'],
  ['\u200b /craps🎲', '🎲'],
  ['/forget@OurBot me', 'Nothing here is stored'],
  ['/forget@OurBot me?', 'cannot be undone'],
  ['/unknown@OurBot', 'Send "/help@ourbot"'],
  ['/play 10', 'in 10 games'],
  ['/play all', 'in 10 games'],
  ['/play10', 'in 10 games'],
  ['/play10 pls', 'in 10 games'],
  ['/craps 10', 'in 10 games'],
  ['/play@OurBot 10 pls', 'in 10 games'],
  ['/top 5', 'Nobody'],
  ['/stats@OurBot @bo', 'no games of anyone so called'],
  ['/leaderboard', 'Nobody'],
  ['/rank@OurBot', 'No games yet'],
  ['/craps again', '🎲'],
])('answers %s', async (text, reply) => {
  expect(await say(await startService(), { text })).toMatchObject({
    method: 'sendMessage',
    chat_id: -1001234567890,
    text: expect.stringContaining(reply),
  });
});

it('gives a bare 200 to all that is not a command to it', async () => {
  const service = await startService();
  for (const update of [
    ...[
      '/craps@OtherBot',
      '/craps@OurBot2',
      '/weather',
      '/rules',
      '/Rank',
      '/me',
      '/again!',
      '/roll 10',
      '/play 1999',
      '/play 10 years gone',
      '/craps @OtherBot',
      '/stats @OtherBot',
      '/start abc',
      '/play please',
      '/play all night',
      '/play10@OtherBot',
      '/10',
      '/forget me?',
      '> /play',
      '- /play',
      '`/craps`',
      '🎲 /craps',
      '"/forget me"',
      '/roll 2d6',
      '/play some song',
      '/top songs',
      '/stats @bo',
      '/help music',
      '/link my account',
      'play',
      'try /craps',
      '',
      undefined,
    ].map((text) => telegramUpdate({ text })),
    ...['code', 'pre', 'blockquote', 'strikethrough'].map((type) =>
      telegramUpdate({ text: '/craps', entities: [{ type, offset: 0, length: 6 }] }),
    ),
    telegramUpdate({ forward_origin: { type: 'user' } }),
    { update_id: 1, edited_message: telegramUpdate().message },
    { update_id: 1, channel_post: telegramUpdate().message },
    { update_id: 1, something_new: {} },
    null,
  ]) {
    expect(await toTelegram(service, update)).toMatchObject({ status: 200, text: '' });
  }
  expect((await service.post('/chat/telegram', '{', TELEGRAM_HEADERS)).status).toBe(200);
  expect(await service.games({ room })).toEqual([]);
});

it('takes a command whose remark alone is code', async () => {
  const entities = [
    { type: 'bot_command', offset: 0, length: 6 },
    { type: 'code', offset: 12, length: 3 },
  ];
  expect((await say(await startService(), { text: '/craps roll now', entities })).text).toContain(
    '🎲',
  );
});

it.each([{ chat: { id: 7, type: 'private' } }, { direct_messages_topic: { topic_id: 7 } }])(
  'takes every command as its own where nobody else is spoken to (%#)',
  async (place) => {
    const service = await startService();
    expect((await say(service, { ...place, text: '/roll 5' })).text).toContain('"/play5"');
    expect((await say(service, { ...place, text: '/rules' })).text).toContain('Room:');
    expect((await say(service, { ...place, text: '/start abc' })).text).toContain('Room:');
  },
);

const PRIVATE = { chat: { id: 7, type: 'private' }, from: { id: 7 } };

it.each([
  ['Play', 1],
  ['craps', 1],
  ['play, please!', 1],
  ['play 10 pls', 10],
  ['play10', 10],
  ...['10', '۱۰ more days', '🎲', 'play nice', 'again, thanks', 'I want to play', 'roll 10'].map(
    (talk) => [talk, 0],
  ),
])('takes "%s" in a private chat for %i games', async (text, games) => {
  const service = await startService();
  expect((await say(service, { ...PRIVATE, text })).text).toMatch(
    games ? /^🎲/ : /"\/(play|help)"/,
  );
  expect(await service.games({ room: 'telegram:7' })).toHaveLength(games);
});

it("needs no slash for a private chat's other commands, but one in a channel's direct messages", async () => {
  const service = await startService();
  expect((await say(service, { ...PRIVATE, text: 'link' })).text).toContain('#key=');
  expect((await say(service, { ...PRIVATE, text: 'Top today' })).text).toContain('Nobody');
  for (const ignored of [
    { ...PRIVATE, text: undefined },
    { ...PRIVATE, text: 'forget me', forward_origin: { type: 'user' } },
    { ...PRIVATE, text: 'forget me', entities: [{ type: 'blockquote', offset: 0, length: 9 }] },
    { direct_messages_topic: { topic_id: 7 }, text: 'play' },
  ])
    expect(await say(service, ignored)).toBeUndefined();
});

it("answers in a forum's topic, but not in an ordinary thread", async () => {
  const service = await startService();
  expect(
    (await say(service, { message_thread_id: 9, is_topic_message: true })).message_thread_id,
  ).toBe(9);
  expect(await say(service, { message_thread_id: 9 })).not.toHaveProperty('message_thread_id');
});

it('gives anonymous senders no game and no record', async () => {
  const service = await startService();
  for (const anonymous of [{ sender_chat: { id: -5 } }, { from: undefined }]) {
    for (const text of ['/craps', '/history', '/stats']) {
      expect((await say(service, { ...anonymous, text })).text).toContain('anonymous');
    }
  }
  expect(await service.games({ room })).toEqual([]);
});

it('shows a name as escaped code, where it mentions nobody', async () => {
  const from = { id: 1, first_name: '@everyone', last_name: '</code><b>&' };
  expect(await say(await startService(), { from })).toMatchObject({
    parse_mode: 'HTML',
    text: expect.stringContaining('<code>@everyone &lt;/code&gt;&lt;b&gt;&amp;</code>'),
  });
});

it('fits the longest names and history', async () => {
  const service = await startService();
  const name = '&'.repeat(64);
  await storeFullestRoom(service, { room, displayName: name });
  for (const [text, lines] of [
    ['/top all', 13],
    ['/history 20', 21],
  ]) {
    const reply = await say(service, { text, from: { id: 9, first_name: name } });
    expect(reply.text.split('\n')).toHaveLength(lines);
    expect(reply.text.length).toBeLessThanOrEqual(4096);
  }
});

it("does not take a new bot's message for the old bot's", async () => {
  const secrets = { 'api-key': KEY };
  const service = await startService({ secrets });
  for (const bot of ['TestBot', '@testbot', 'RealBot']) {
    secrets.telegram = `${bot}:telegram-secret`;
    await say(service, { message_id: 1 });
  }
  expect(await service.games({ room })).toHaveLength(2);
});

it("uses the sender's next name when the first shows nothing", async () => {
  const from = { id: 1, first_name: '\u3164', username: 'ada' };
  expect((await say(await startService(), { from })).text).toContain('<code>ada</code>');
});

it('plays once for each update whose message has no id, and replies to no message 0', async () => {
  const service = await startService();
  for (const update_id of [1, 2, 2]) {
    const { body } = await toTelegram(service, { ...telegramUpdate({ message_id: 0 }), update_id });
    expect(body).not.toHaveProperty('reply_parameters');
  }
  expect(await service.games({ room })).toHaveLength(2);
});

it('answers in a direct-messages topic, and an ephemeral command ephemerally', async () => {
  const service = await startService();
  expect(await say(service, { direct_messages_topic: { topic_id: 7 } })).toMatchObject({
    direct_messages_topic_id: 7,
  });
  expect(
    await say(service, { text: '/link', message_id: 0, ephemeral_message_id: 3 }),
  ).toMatchObject({
    reply_parameters: { ephemeral_message_id: 3 },
    ephemeral_message_parameters: { receiver_user_id: 5000000001 },
  });
});

it("takes a channel's direct messages for each subscriber's private chat", async () => {
  const service = await startService();
  const chat = { id: -2100000000000, type: 'supergroup' };
  const write = (id, text, more) =>
    say(service, {
      text,
      chat,
      from: { id, first_name: `Name${id}` },
      direct_messages_topic: { topic_id: id },
      ...more,
    });
  for (const id of [1, 2]) await write(id, '/play', { message_id: 9 });
  // The private chat numbers its messages apart.
  await say(service, { chat: { id: 1, type: 'private' }, from: { id: 1 }, message_id: 9 });
  expect(await service.games({ room: 'telegram:1' })).toHaveLength(2);

  const board = await write(2, '/top');
  expect([board.chat_id, board.text.match(/Name\d/g)]).toEqual([chat.id, ['Name2']]);
  for (const how of [{}, { message_id: 0, ephemeral_message_id: 3 }])
    expect((await write(2, '/link', how)).text).toBe(
      "The channel's administrators would see your link. Send /link in a private chat with me.",
    );
  expect(await write(2, '/link', { sender_chat: { id: -1001 } })).toBeUndefined();
  expect((await write(2, '/forget me')).text).toContain('1 game deleted');
});

it.each(['/craps link', '/link', '/link@OurBot'])(
  'posts no key in a group for %s',
  async (text) => {
    const service = await startService();
    expect((await say(service, { text })).text).toBe(
      'Everyone here would see your link. Send /link from my menu, which hides it. If you did, restart or update Telegram.',
    );
    expect(await wholeTable(service)).toEqual([]);
  },
);

it.each([
  [{ text: '/stats @ada' }, 'so called'],
  [{ text: '/link my account' }, '/link@ourbot'],
  [{ text: '/forget me?' }, 'cannot be undone'],
  [{ text: '/forget me @OtherBot' }, 'Room:'],
  [{ text: '/forget me', entities: [{ type: 'code', offset: 0, length: 10 }] }, 'Room:'],
])('answers the ephemeral %j, which no other bot gets', async (message, reply) => {
  const ephemeral = { ...message, message_id: 0, ephemeral_message_id: 3 };
  expect(await say(await startService(), ephemeral)).toMatchObject({
    text: expect.stringContaining(reply),
    ephemeral_message_parameters: { receiver_user_id: 5000000001 },
  });
});

const LEFT = { chat: { id: -5 }, migrate_to_chat_id: -1001234567890 };
const ARRIVED = { migrate_from_chat_id: -5 };

it.each([[[LEFT, ARRIVED, LEFT, ARRIVED]], [[ARRIVED, ARRIVED, LEFT]]])(
  'takes the games along when a group becomes a supergroup (%#)',
  async (messages) => {
    const service = await startService();
    const old = 'telegram:-5';
    const stored = await storeGames(service, [
      { room: old, player: '77', displayName: 'Lovelace' },
      { room: old },
      { room, player: '77' },
    ]);
    for (const counted of [old, room]) {
      await Promise.all([
        service.client.findPlayers({ room: counted }),
        service.client.stats({ room: counted, player: '77' }),
      ]);
    }
    for (const message of messages) {
      expect(
        await toTelegram(service, telegramUpdate({ ...message, text: undefined })),
      ).toMatchObject({ status: 200, text: '' });
    }
    expect(await service.games({ room })).toEqual(
      stored.map((game) => ({ ...game, room })).reverse(),
    );
    expect((await service.client.stats({ room, player: '77' })).games).toBe(2);
    expect((await service.client.stats({ room: old, player: '77' })).games).toBe(0);
    await service.client.forget({ room, player: '77' });
    expect(JSON.stringify(await wholeTable(service))).not.toContain('Lovelace');
  },
);

it('leaves Telegram its own backoff while the store or the secrets are down', async () => {
  const service = await startService();
  watchStore(service, () => Promise.reject(new OutOfTime(false)));
  const move = await toTelegram(service, telegramUpdate({ ...ARRIVED, text: undefined }));
  expectProblem(move, 503, 'store_unavailable');
  service.runtime.secret = () => Promise.reject(new ServiceError('secret_unavailable', ''));
  const play = await toTelegram(service, telegramUpdate());
  expectProblem(play, 503, 'secret_unavailable');
  for (const { headers } of [move, play]) expect(headers).not.toHaveProperty('retry-after');
});
