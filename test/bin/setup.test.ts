import { beforeEach, expect, it, vi } from 'vitest';
import { setUpDiscord } from '../../bin/setup/discord.js';
import { setUpTelegram } from '../../bin/setup/telegram.js';
import { AS_TYPED, english } from '../../lib/text/english.js';
import { catalogueIn, LANGUAGES } from '../../lib/text/languages.js';
import { standIn } from '../support/http.js';
import { CLI, passline, start } from '../support/processes.js';
import { startService } from '../support/service.js';

const url = 'https://abc123.execute-api.eu-west-1.amazonaws.com';
const target = { url, stage: 'prod', dryRun: false, say: english(AS_TYPED) };
const put = (platform) =>
  `aws secretsmanager put-secret-value --region eu-west-1 --secret-id passline/abc123/${platform} --secret-string`;

const NO_NETWORK = ['--import', './test/support/no-network.mjs'];
const offline = (...args) =>
  start(process.execPath, [...NO_NETWORK, CLI, 'setup', '--language', 'en', ...args]).ended;

beforeEach(() => {
  vi.stubEnv('DISCORD_BOT_TOKEN', 'hidden.discord');
  vi.stubEnv('TELEGRAM_BOT_TOKEN', '1:hidden-token');
  vi.stubEnv('TELEGRAM_WEBHOOK_SECRET', 'hidden-secret');
});

it("prints Slack's manifest, and the command that stores its secret", async () => {
  const { stdout } = await offline('slack', '--url', `${url}/chat/slack/`);
  expect(JSON.parse(/^{.*^}/ms.exec(stdout)[0])).toMatchObject({
    features: { slash_commands: [{ command: '/craps', url: `${url}/chat/slack` }] },
    oauth_config: { scopes: { bot: ['commands'] } },
    settings: { interactivity: { is_enabled: true, request_url: `${url}/chat/slack` } },
  });
  expect(stdout).toContain(`${put('slack')} "$SLACK_SIGNING_SECRET"`);
});

it('finds the secret through the stack when the address is a custom domain', async () => {
  const { stdout } = await offline('slack', '--url', 'dice.example', '--stage', 'dev');
  expect(stdout).toMatch(
    /--secret-id "passline\/\$\(aws cloudformation describe-stacks --stack-name Passline-dev .*ApiId.*\)\/slack"/,
  );
});

it.each([
  ['discord', '/applications/APPLICATION_ID/commands'],
  ['telegram', '/bot$TELEGRAM_BOT_TOKEN/setWebhook'],
])('sends nothing and shows no secret in a dry run for %s', async (platform, call) => {
  const { code, stdout } = await offline(platform, '--url', url, '--dry-run');
  expect(code).toBe(0);
  expect(stdout).toContain(call);
  expect(stdout).toContain(put(platform));
  expect(stdout).not.toContain('hidden');
});

it('names the variable that is missing', async () => {
  vi.stubEnv('TELEGRAM_WEBHOOK_SECRET', '');
  expect(await offline('telegram', '--url', url)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('TELEGRAM_WEBHOOK_SECRET is not set'),
  });
});

it("registers Discord's command, and has the key stored before the endpoint is saved", async () => {
  const discord = await standIn(() => ({ body: { id: '42', verify_key: 'abcd' } }));
  const steps = (await setUpDiscord(target, discord.url)).join('\n');
  expect(discord.requests).toMatchObject([
    { method: 'GET', url: '/applications/@me', headers: { authorization: 'Bot hidden.discord' } },
    {
      method: 'POST',
      url: '/applications/42/commands',
      body: {
        name: 'craps',
        contexts: [0, 1],
        options: [
          { name: 'command', type: 3 },
          { name: 'count', type: 4, min_value: 1, max_value: 100 },
          { name: 'period', type: 3 },
          { name: 'date', type: 3 },
          { name: 'words', type: 3 },
        ],
      },
    },
  ]);
  expect(steps).toMatch(new RegExp(`${put('discord')} "abcd".*${url}/chat/discord`, 's'));
  expect(steps).not.toContain('hidden');
});

function telegramWith({ webhook = '', menu = [] } = {}) {
  const results = {
    getMe: { username: 'OurBot' },
    getWebhookInfo: { url: webhook },
    getMyCommands: menu,
  };
  return standIn((request) => ({
    body: { ok: true, result: results[request.url.split('/')[2]] ?? true },
  }));
}

const changesTo = ({ requests }) => requests.filter(({ method }) => method === 'POST');

it("takes over another address's webhook and menu only with --replace", async () => {
  const menu = [{ command: 'weather', description: 'Rain?' }];
  const telegram = await telegramWith({ webhook: 'https://other.example/their-token', menu });
  await expect(setUpTelegram(target, telegram.url)).rejects.toThrow(
    /at other.example, .*--replace/,
  );
  expect(changesTo(telegram)).toEqual([]);
  const steps = (await setUpTelegram({ ...target, replace: true }, telegram.url)).join('\n');
  expect(steps).toMatch(/other.example is replaced.*off the menu: \/weather/s);
  expect(changesTo(telegram)[1].body.commands).not.toContainEqual(menu[0]);

  const ours = await telegramWith({ webhook: `${url}/chat/telegram`, menu });
  expect((await setUpTelegram(target, ours.url)).join('\n')).toContain('stay on the menu');
  expect(changesTo(ours)[1].body.commands).toContainEqual(menu[0]);
});

it('warns that a bot with a menu may be polled, and knows its own menu', async () => {
  const polling = await telegramWith({ menu: [{ command: 'play', description: 'Play a song' }] });
  expect((await setUpTelegram(target, polling.url)).join('\n')).toMatch(/menu \(\/play\).*polls/);

  const others = ['start', 'roll', 'weather'].map((command) => ({ command, description: 'Mine' }));
  const ours = await telegramWith({ menu: [...changesTo(polling)[1].body.commands, ...others] });
  const steps = (await setUpTelegram(target, ours.url)).join('\n');
  expect(steps).toContain('answer them: /weather.');
  expect(steps).not.toContain('polls');
});

it("sets Telegram's webhook and commands, and has the bot's name stored", async () => {
  const telegram = await telegramWith();
  const steps = (await setUpTelegram(target, telegram.url)).join('\n');
  const [webhook, commands] = changesTo(telegram);
  expect(webhook).toMatchObject({
    url: '/bot1:hidden-token/setWebhook',
    body: {
      url: `${url}/chat/telegram`,
      secret_token: 'hidden-secret',
      allowed_updates: ['message'],
    },
  });
  expect(commands.body.commands.map(({ command }) => command).join(' ')).toBe(
    'craps play10 play history stats top odds link privacy forget help',
  );
  expect(commands.body.commands.filter(({ is_ephemeral }) => is_ephemeral)).toMatchObject([
    { command: 'link' },
    { command: 'forget' },
  ]);
  expect(steps).toContain(`${put('telegram')} "OurBot:$TELEGRAM_WEBHOOK_SECRET"`);
  expect(steps).not.toContain('hidden');
});

it("passes on a platform's refusal without the token", async () => {
  const telegram = await standIn((request) => ({
    status: 401,
    body: `No such path: ${request.url}`,
  }));
  await expect(setUpTelegram(target, telegram.url)).rejects.toThrow(
    'Telegram refused (HTTP 401): No such path: /bot…/getMe',
  );
});

it("words the menus in the service's language or, where it cannot be asked, the option's", async () => {
  const service = await startService({ access: 'private', chatLanguage: 'es' });
  const dryRun = (...args) => passline(['setup', 'telegram', '--dry-run', '--url', ...args]);
  const inWords = (words) => ({ code: 0, stdout: expect.stringContaining(words), stderr: '' });
  expect(await dryRun(service.url)).toEqual(inWords('Jugar una partida'));
  expect(await dryRun('127.0.0.1:1', '--language', 'PT-br')).toEqual(inWords('Jogar uma partida'));
  expect(await dryRun('127.0.0.1:1')).toEqual({
    ...inWords('Play one game'),
    stderr: expect.stringContaining('--language'),
  });
  expect(await dryRun(service.url, '--language', 'xx')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`one of ${LANGUAGES.join(', ')}`),
  });
});

it.each(LANGUAGES)("fits the platforms' descriptions in %s", async (language) => {
  const inLanguage = { ...target, say: await catalogueIn(language, AS_TYPED) };
  const [discord, telegram] = [await standIn(() => ({ body: {} })), await telegramWith()];
  await setUpDiscord(inLanguage, discord.url);
  await setUpTelegram(inLanguage, telegram.url);
  const craps = discord.requests[1].body;
  const longest = (described) =>
    Math.max(...described.map(({ description }) => description.length));
  expect(longest([craps, ...craps.options])).toBeLessThanOrEqual(100);
  expect(longest(changesTo(telegram)[1].body.commands)).toBeLessThanOrEqual(256);
  expect(inLanguage.say.menu.app.length).toBeLessThanOrEqual(140);
});
