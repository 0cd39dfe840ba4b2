import { beforeEach, describe, expect, it, vi } from 'vitest';
import { COMMANDS } from '../../../functions/chat/commands/list.js';
import { OutOfTime } from '../../../functions/shared/deadline.js';
import { DiceGame } from '../../../lib/index.js';
import { AS_TYPED } from '../../../lib/text/english.js';
import { catalogueIn, LANGUAGES } from '../../../lib/text/languages.js';
import { DAY, dropPauses, stopClock } from '../../support/clock.js';
import { resultOf } from '../../support/dice.js';
import { expectProblem } from '../../support/http.js';
import { PLATFORMS } from '../../support/platforms.js';
import { startService } from '../../support/service.js';
import { LOSS, storeFullestRoom, storeGames, WIN } from '../../support/stored-games.js';
import { watchStore } from '../../support/table.js';

beforeEach(dropPauses);

const TRANSLATIONS = LANGUAGES.filter((language) => language !== 'en');
const LIMITS = { slack: 3000, discord: 2000, telegram: 4096 };

const MESSAGES = [
  ...['play', 'play 3', 'play 10', 'play 10', 'play', 'history 20', 'stats', 'stats nobody'],
  ...['top', 'top all', 'top yesterday', 'top last month', 'top 2020-01-01 2020-02-02'],
  ...['top 12/11/2026', 'top 2020-01-01 2026-01-01', 'roll 2d6', 'play 0', 'odds on', 'what'],
  ...['odds', 'link', 'privacy', 'help', ...COMMANDS.map(({ name }) => `help ${name}`)],
  ...['forget me?', 'forget me', 'play'],
];

it.each([
  ['es', 'ES', 'Ganar: 49,24%'],
  ['en', 'pt-BR', 'Vitória: 49,24%'],
  ['pt', 'ru_RU', 'Победа — 49,24%'],
  ['ru', 'en-GB', 'Win 49.24%'],
  ...[undefined, null, '', 'xx', 'esperanto', 'constructor'].map((tag) => ['es', tag, 'Ganar: ']),
])(
  'on a service in %s, answers a bot that asks for %j with "%s"',
  async (chatLanguage, language, words) => {
    const { client } = await startService({ chatLanguage });
    expect((await client.chat({ text: 'odds', player: 'Ada', language })).text).toContain(words);
  },
);

it("leaves the score line, the data and the API's errors in English", async () => {
  const { client, post } = await startService({ chatLanguage: 'ru' });
  const { text, game, data } = await client.chat({ text: 'play', player: 'Ada' });
  expect([text.split('\n').at(-1), data]).toEqual([game.text, await client.getGame(game.id)]);
  expect(game.text).not.toMatch(/[а-я]/);
  const refused = await post('/chat', { text: '', player: 'Ada', language: 5 });
  expectProblem(refused, 400, 'invalid_request', '"language" must be text');
});

it.each([
  [1, '1 победа в 1 игре'],
  [2, '2 победы в 2 играх'],
  [11, '11 побед в 11 играх'],
  [21, '21 победа в 21 игре'],
  [1024, '1\u00a0024 победы в 1\u00a0024 играх'],
])('counts %i in Russian as "%s"', async (wins, words) => {
  const say = await catalogueIn('ru', AS_TYPED);
  expect(say.severalGames(wins, wins, 0)).toBe(`${words}.`);
});

it.each(TRANSLATIONS)('names months and weekdays in %s as Intl does', async (language) => {
  const say = await catalogueIn(language, AS_TYPED);
  for (let month = 0; month < 12; month++) {
    const date = new Date(Date.UTC(2026, month, 15));
    const inWords = (parts) => date.toLocaleDateString(language, { ...parts, timeZone: 'UTC' });
    const moment = say.moment({ weekday: date.getUTCDay(), day: 15, month }, '00:00', 'UTC');
    expect(moment).toContain(inWords({ day: 'numeric', month: 'long' }));
    expect(moment).toContain(inWords({ weekday: 'long' }).slice(0, 4));
  }
});

it.each(TRANSLATIONS)(
  'words a day of chat in %s with no line of the English one',
  async (chatLanguage) => {
    vi.spyOn(DiceGame.prototype, 'play').mockReturnValue(resultOf(...WIN));
    const clock = stopClock();
    async function linesIn(language) {
      const service = await startService({ chatLanguage: language });
      const [{ say, room }] = PLATFORMS;
      const yesterday = { room: room(), playedAt: clock.ago(DAY) };
      await storeGames(service, [
        { ...yesterday, player: '\u3164' },
        { ...yesterday, player: 'U1', totals: LOSS },
      ]);
      const replies = [];
      for (const text of MESSAGES) replies.push(await say(service, text));
      watchStore(service, () => Promise.reject(new OutOfTime(false)));
      for (const text of ['play', 'forget me']) replies.push(await say(service, text));
      const labels = replies[0].body.blocks.at(-1).elements.map(({ text }) => text.text);
      return [...labels, ...replies.flatMap(({ said }) => said.split('\n'))];
    }
    const [english, translated] = [await linesIn('en'), await linesIn(chatLanguage)];
    const isNeutral = (line) => /^[⚀-⚅<]|You (win|lose): /.test(line);
    expect(translated).toHaveLength(english.length);
    expect(translated.filter((line) => english.includes(line) && !isNeutral(line))).toEqual([]);
    expect(translated.join('\n')).not.toMatch(/no name|undefined|NaN/);
  },
);

describe.each(LANGUAGES)('in %s', (chatLanguage) => {
  const settings = { chatLanguage, keepDays: 36_500, timeZone: 'America/Argentina/Buenos_Aires' };

  it.each(PLATFORMS)('fits $platform, and keeps names as text', async ({ platform, say, room }) => {
    const clock = stopClock('2026-12-21T12:00:00.000Z');
    const service = await startService(settings);
    const name = '<@U9>*"top"&'.repeat(5);
    await storeFullestRoom(service, { room: room(), displayName: name });
    const sunday = { room: room(), displayName: name, playedAt: clock.ago(DAY) };
    await storeGames(
      service,
      [...'abcd9', 'U9'].map((player) => ({ ...sunday, player })),
    );
    for (const text of ['stats a', 'stats top', ...MESSAGES]) {
      const { said, body } = await say(service, text, { user: 9, name });
      const parts = body.blocks?.flatMap(({ text }) => text?.text ?? []) ?? [said];
      for (const part of parts) expect(part.length, text).toBeLessThanOrEqual(LIMITS[platform]);
      // Slack is meant to mention the sender, whose id is U9.
      expect(said, text).not.toMatch(platform === 'slack' ? /<@U9>\*/ : /<@U9>/);
      for (const { type, text } of body.blocks?.map((block) => block.text ?? {}) ?? [])
        if (type === 'mrkdwn') expect(text).not.toContain('*');
    }
  });

  it('begins no reply with a name, which could be a command', async () => {
    const { client } = await startService(settings);
    for (const style of [undefined, 'line'])
      for (const text of ['history', 'stats', 'play', 'history', 'stats ban', ...MESSAGES]) {
        const sender = { player: `u${style}`, displayName: '/ban Ada', room: style, style };
        expect((await client.chat({ text, ...sender })).text, text).not.toMatch(/^\/ban/m);
      }
  });

  it("keeps the week's place, the rules and each form of top in one line", async () => {
    const { client } = await startService({ chatLanguage });
    const sender = { player: '1', displayName: 'Александр Кузнецов', prefix: '/dice' };
    const lineFor = async (text) => (await client.chat({ text, ...sender, style: 'line' })).text;
    await lineFor('play 10');
    const { text: whole } = await client.chat({ text: 'stats', ...sender });
    expect(await lineFor('stats')).toContain(whole.split('\n').at(-1));
    expect(await lineFor('help')).toContain('11');
    expect(await lineFor('help top')).toContain('2026-12-22');
  });

  it('fits one line, with the longest prefix, room and names', async () => {
    const service = await startService(settings);
    const [room, name, prefix] = ['r'.repeat(64), '🎲'.repeat(63), `/${'d'.repeat(31)}`];
    await storeFullestRoom(service, { room, displayName: name, idPrefix: name });
    const sender = { room, player: `${name}9`, displayName: name, prefix, style: 'line' };
    for (const text of MESSAGES) {
      const line = (await service.client.chat({ text, ...sender })).text;
      expect([line.includes('\n'), Buffer.byteLength(line) <= 400], line).toEqual([false, true]);
      if (text === 'privacy') expect(line).toMatch(/forget me.* 35 /);
    }
  });
});
