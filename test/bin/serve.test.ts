import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createClient } from '../../lib/index.js';
import { PLATFORM_SECRETS, PLATFORMS } from '../support/platforms.js';
import { passline, scratchFolder, serve } from '../support/processes.js';
import { KEY, WITH_KEY } from '../support/service.js';
import { gameOf } from '../support/stored-games.js';

it('stores a game, stops cleanly on Ctrl-C, and still has it after a restart', async () => {
  const DATA_DIR = join(scratchFolder(), 'not', 'yet there');
  const first = await serve({ DATA_DIR });
  const { body: game, headers } = await first.post('/games');
  first.child.kill('SIGINT');
  const { code, stdout, stderr } = await first.ended;
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout.trimEnd().split('\n')).toEqual([
    `Passline is at ${first.url} (open to this machine), with its data in ${DATA_DIR}`,
    `Try: curl -X POST ${first.url}/games`,
    expect.stringMatching(
      `^\\S+Z POST /games 201 \\d+ms ${game.outcome} ${headers['x-request-id']}$`,
    ),
  ]);

  const second = await serve({ DATA_DIR });
  expect((await second.client.listGames()).games).toEqual([game]);
});

it('says in one line why it cannot start', async () => {
  const DATA_DIR = scratchFolder();
  const running = await serve({ DATA_DIR });
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  for (const [cause, env] of [
    [/Port \d+ is in use/, { PORT: new URL(running.url).port, DATA_DIR: scratchFolder() }],
    [/in use by another Passline/, { PORT: '0', DATA_DIR }],
    [/cannot be written/, { PORT: '0', DATA_DIR: join(file, 'data') }],
    [/PORT must be/, { PORT: 'x' }],
  ]) {
    const { code, stdout, stderr } = await passline(['serve'], env);
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
  }
  expect((await running.post('/games')).status).toBe(201);
});

it("takes the key and the platforms' secrets from its environment, and shows none", async () => {
  const service = await serve({
    DATA_DIR: scratchFolder(),
    API_KEY: 'my-secret-key',
    SLACK_SIGNING_SECRET: PLATFORM_SECRETS.slack,
    DISCORD_PUBLIC_KEY: PLATFORM_SECRETS.discord,
    TELEGRAM_WEBHOOK_SECRET: 'telegram-secret',
    TELEGRAM_BOT_USERNAME: '@OurBot',
  });
  expect((await service.post('/games')).status).toBe(401);
  expect((await service.post('/games', {}, { authorization: 'Bearer my-secret-key' })).status).toBe(
    201,
  );
  for (const { say } of PLATFORMS) expect((await say(service, '')).said).toContain('🎲');
  service.child.kill('SIGTERM');
  expect(JSON.stringify(await service.ended)).not.toContain('secret');
});

it('reads .env as `npm start` runs it, and not otherwise, and lets the environment win', async () => {
  const cwd = scratchFolder();
  const flags = JSON.parse(readFileSync('package.json', 'utf8')).scripts.start.split(' ').slice(3);
  const settingsWith = async (env, options) => {
    const { client } = await serve({ DATA_DIR: scratchFolder(), ...env }, { cwd, ...options });
    return client.settings();
  };
  const none = { timeZone: 'UTC', keepDays: null, chatLanguage: 'en' };
  expect(await settingsWith({}, { flags })).toEqual(none);
  writeFileSync(
    join(cwd, '.env'),
    'ACCESS=public\nTIME_ZONE=Asia/Tokyo\nKEEP_DAYS=90\nCHAT_LANGUAGE=pt-BR\n',
  );
  expect(await settingsWith({})).toEqual(none);
  expect(await settingsWith({ KEEP_DAYS: '30', TIME_ZONE: '' }, { flags })).toEqual({
    timeZone: 'Asia/Tokyo',
    keepDays: 30,
    chatLanguage: 'pt',
  });
});

it('takes "~" for the home folder, unless the data is in a folder of that name already', async () => {
  const [cwd, HOME] = [scratchFolder(), scratchFolder()];
  const env = { HOME, USERPROFILE: HOME, DATA_DIR: '~/dice' };
  await serve(env, { cwd });
  expect([existsSync(join(HOME, 'dice')), existsSync(join(cwd, '~'))]).toEqual([true, false]);
  mkdirSync(join(cwd, '~/dice'), { recursive: true });
  await serve(env, { cwd });
  expect(existsSync(join(cwd, '~/dice/leveldb'))).toBe(true);
});

it('keeps serving when its log is no longer read', async () => {
  const service = await serve({ DATA_DIR: scratchFolder() });
  service.child.stdout.destroy();
  for (let played = 0; played < 3; played++)
    expect((await service.post('/games')).status).toBe(201);
});

it('lives through a hang-up when it has no terminal, as under nohup', async () => {
  const service = await serve({ DATA_DIR: scratchFolder() });
  service.child.kill('SIGHUP');
  expect((await service.post('/games')).status).toBe(201);
  service.child.kill('SIGTERM');
  expect((await service.ended).code).toBe(0);
});

it('leaves other files in its data folder alone', async () => {
  const DATA_DIR = scratchFolder();
  writeFileSync(join(DATA_DIR, '20261224.log'), 'mine');
  await serve({ DATA_DIR });
  expect(readFileSync(join(DATA_DIR, '20261224.log'), 'utf8')).toBe('mine');
});

it('says what KEEP_DAYS will delete, deletes it, and stops without waiting to count', async () => {
  const env = { DATA_DIR: scratchFolder(), API_KEY: KEY };
  const first = await serve(env);
  const [old, kept] = [gameOf({ playedAt: '2025-01-01T00:00:00.000Z' }), gameOf()];
  await first.post('/imports', { games: [old, kept] }, WITH_KEY);
  first.child.kill('SIGINT');
  await first.ended;

  const second = await serve({ ...env, KEEP_DAYS: '90' });
  expect(second.output.stdout).toMatch(/kept for 90 days: all from before \d{4}-\d\d-\d\d are/);
  const listed = async () => (await second.get('/games', WITH_KEY)).body.games;
  await expect.poll(listed, { timeout: 60_000 }).toEqual([kept]);
  second.child.kill('SIGINT');
  const { code, stdout, stderr } = await second.ended;
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/Expiry deleted 1 game from before [\d-]+, and was stopped\./);
});

it('logs a forgetting, and has the name in no file of its folder after the next start', async () => {
  const settings = { DATA_DIR: scratchFolder(), API_KEY: 'k' };
  // LevelDB compresses its tables, which leaves text without repeats as it is. The first letter of a
  // value can repeat that of a random id, so the name stands between brackets.
  const name = 'Qx7Zj2Kw9Vb4';
  const folder = join(settings.DATA_DIR, 'leveldb');
  const isOnDisk = () =>
    readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes(name));
  async function run(work) {
    const { url, child, ended } = await serve(settings);
    await work(createClient({ url, apiKey: 'k' }));
    child.kill();
    return ended;
  }
  const play = (client) => client.play({ player: 'u1', displayName: `(${name})` });
  await run(play);
  const { stdout } = await run(async (client) => {
    expect(isOnDisk()).toBe(true);
    await play(client);
    await client.forget({ player: 'u1' });
  });
  expect(stdout).toContain('forgotten in lobby');
  await run(() => expect(isOnDisk()).toBe(false));
});
