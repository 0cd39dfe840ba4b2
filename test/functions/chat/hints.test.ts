// Whatever a reply says to send is sent back, exactly as a member would see it.
import { beforeEach, expect, it } from 'vitest';
import { crapsCommand } from '../../../bin/setup/discord.js';
import { COMMANDS } from '../../../functions/chat/commands/list.js';
import { AS_TYPED, english } from '../../../lib/text/english.js';
import { LANGUAGES } from '../../../lib/text/languages.js';
import { dropPauses } from '../../support/clock.js';
import { expectProblem } from '../../support/http.js';
import {
  discordCommand,
  slackCommand,
  telegramUpdate,
  toDiscord,
  toSlack,
  toTelegram,
} from '../../support/platforms.js';
import { startService } from '../../support/service.js';
import { storeGames } from '../../support/stored-games.js';

beforeEach(dropPauses);

/** As a member picks "name: value, …", from the command that `setup` registers. */
function discordOptions(typed) {
  const parts = typed.split(/(?:^|, )(\w+): /).slice(1);
  return crapsCommand(english(AS_TYPED)).options.flatMap(({ name, type, choices }) => {
    const at = parts.findIndex((part, index) => index % 2 === 0 && part === name);
    if (at < 0) return [];
    const text = parts[at + 1];
    const value = choices ? choices.find((choice) => choice.name === text).value : text;
    return { name, value: type === 4 ? Number(value) : value };
  });
}

const inTelegram = (chat, start) => ({
  room: `telegram:${chat.id}`,
  start,
  type: (words) => `/craps@OurBot ${words}`,
  async send(service, text) {
    const { body } = await toTelegram(service, telegramUpdate({ text, chat, from: { id: 7 } }));
    return body.text.replace(/<\/?code>/g, '');
  },
});

const ownBot = (prefix, start, style) => ({
  room: 'lobby',
  start,
  type: (words) => words,
  send: async ({ client }, text) => (await client.chat({ text, player: '7', prefix, style })).text,
});

/** `start` is how each hint must begin for the chat to deliver it. */
const CHATS = {
  Slack: {
    room: 'slack:t1',
    start: /^\/craps /,
    type: (words) => `/craps ${words}`,
    send: async (service, typed) =>
      (await toSlack(service, slackCommand({ text: typed.slice(7) }))).body.text,
  },
  Discord: {
    room: 'discord:1',
    start: /^command: /,
    type: (words) => `words: ${words}`,
    async send(service, typed) {
      const data = { name: 'craps', options: discordOptions(typed) };
      const { body } = await toDiscord(service, discordCommand({ guild_id: '1', data }));
      return body.data.content.replace(/\\(.)/g, '$1');
    },
  },
  'a Telegram group': inTelegram({ id: -1, type: 'group' }, /^\/\w+@ourbot\b/),
  'a private Telegram chat': inTelegram({ id: 7, type: 'private' }, /^\/\w+( |$)/),
  'a bot with a word for a prefix': ownBot('/dice', /^\/dice \w/),
  'a bot with a sign for a prefix': ownBot('.', /^\.\w/, 'line'),
};

const PROMPTS = [
  ...['top', 'top last week', 'play', 'help', 'privacy', 'stats bo'],
  ...COMMANDS.map(({ name }) => `help ${name}`),
];

const REFUSED = [
  ...['what', 'odds on', 'forget me?', 'roll 2d6', 'play 0', 'stats cy'],
  ...['top 12/11/2026', 'top 2026-12-22 2026-12-19'],
];

const opening = (reply) => reply.slice(0, 20);

const inEach = LANGUAGES.flatMap((language) => Object.keys(CHATS).map((name) => [name, language]));

it.each(inEach)('can be sent as shown, in %s, in %s', async (name, chatLanguage) => {
  const { room, start, type, send } = CHATS[name];
  const service = await startService({ chatLanguage });
  await storeGames(
    service,
    ['b_1', '700000000000000002'].map((player) => ({ room, player, displayName: 'Bo' })),
  );
  const hints = new Set();
  const refusals = new Set();
  for (const prompt of [...PROMPTS, ...REFUSED]) {
    const reply = await send(service, type(prompt));
    for (const [, hint] of reply.matchAll(/["«„“](.+?)["»“”]/g)) hints.add(hint);
    if (REFUSED.includes(prompt)) refusals.add(opening(reply));
  }

  expect([hints.size > 20, refusals.size]).toEqual([true, REFUSED.length]);
  // Forgetting goes last, as it empties a private chat.
  for (const hint of [...hints].sort((a, b) => a.includes('forget') - b.includes('forget'))) {
    expect(hint).toMatch(start);
    expect(refusals, hint).not.toContain(opening(await send(service, hint)));
  }
});

it("fits a line's help with the longest prefix, and refuses a longer one", async () => {
  const { client, post } = await startService();
  const prefix = `/${'d'.repeat(31)}`;
  const { text } = await client.chat({ text: 'help', player: '7', prefix, style: 'line' });
  expect([text.includes(`${prefix} help`), Buffer.byteLength(text) <= 400]).toEqual([true, true]);
  for (const bad of [`${prefix}d`, ' ', 'a\nb'])
    expectProblem(
      await post('/chat', { text: '', player: '7', prefix: bad }),
      400,
      'invalid_request',
      '"prefix"',
    );
});

it("gives Telegram's day's ten as text that a tap sends, and as code what a tap would cut short", async () => {
  const service = await startService();
  const say = async (text) => (await toTelegram(service, telegramUpdate({ text }))).body.text;
  expect(await say('/craps')).toContain(' Send "/play10@ourbot" for the rest at once.');
  expect(await say('/play10@ourbot')).toContain('in 9 games');
  expect(await say('/help@ourbot top')).toContain('"<code>/top@ourbot today</code>"');
});

it('says what to pick in Discord', async () => {
  const { body } = await toDiscord(await startService(), discordCommand());
  expect(body.data.content).toContain('In /craps, pick "command: play 10" for the rest at once.');
});
