import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { beforeEach, expect, it, vi } from 'vitest';
import { readLocalSettings } from '../../../bin/local/settings.js';
import { LANGUAGES } from '../../../lib/text/languages.js';

const NOWHERE = resolve('/no-such-folder');

// The checkout's own data folder may have had a key.
beforeEach(() => void vi.spyOn(process, 'cwd').mockReturnValue(NOWHERE));

it.each([
  [
    {},
    {
      host: '127.0.0.1',
      port: 3000,
      access: 'public',
      isOpenByDefault: true,
      dataFolder: resolve(NOWHERE, '.passline'),
      warnings: [],
    },
  ],
  [
    { API_KEY: ' k\n', PORT: ' 0' },
    { access: 'private', port: 0, secrets: { 'api-key': 'k' } },
  ],
  [
    { API_KEY: '', PORT: '', HOST: '[::1]' },
    { access: 'public', port: 3000, host: '::1' },
  ],
  [{ KEEP_DAYS: ' 90 ' }, { keepDays: 90 }],
  ...['~/no-such-dice', '$HOME/no-such-dice'].map((DATA_DIR) => [
    { DATA_DIR },
    { dataFolder: resolve(homedir(), 'no-such-dice') },
  ]),
  [{ DATA_DIR: '~dice' }, { dataFolder: resolve(NOWHERE, '~dice') }],
  [{ API_KEY: 'a#b$c"d' }, { secrets: { 'api-key': 'a#b$c"d' } }],
  [{ DATA_DIR: "Zoë's games" }, { dataFolder: resolve(NOWHERE, "Zoë's games") }],
  [{ KEEP_DAYS: '' }, { keepDays: null }],
  [{ API_KEY: 'k', ACCESS: 'Public' }, { access: 'public' }],
  [{ HOST: '0.0.0.0', API_KEY: 'k' }, { access: 'private' }],
  [
    { HOST: '0.0.0.0', ACCESS: 'public' },
    { access: 'public', isOpenByDefault: false },
  ],
  [
    { TELEGRAM_WEBHOOK_SECRET: 's', TELEGRAM_BOT_USERNAME: 'Bot' },
    { secrets: { telegram: 'Bot:s' } },
  ],
])('reads %o', (environment, settings) => {
  expect(readLocalSettings(environment)).toMatchObject(settings);
});

it.each([
  [{ HOST: '0.0.0.0' }, 'beyond loopback'],
  [{ HOST: '127.0.0.1.example', API_KEY: ' ' }, 'beyond loopback'],
  [{ ACCESS: 'private' }, 'set API_KEY'],
  [{ PORT: '70000' }, 'PORT'],
  [{ PORT: 'http' }, 'PORT'],
  [{ CHAT_LANGUAGE: 'xx' }, `CHAT_LANGUAGE must be one of ${LANGUAGES.join(', ')}, not "xx".`],
  [{ TIME_ZONE: 'Sydney' }, 'TIME_ZONE must be the IANA name'],
  ...['0', '-1', '1.5', '90d', '1e2', 'never'].map((KEEP_DAYS) => [{ KEEP_DAYS }, 'KEEP_DAYS']),
  ...['"/data"', "'/data'", '“/data”', '/data # the volume', '$PWD/data'].map((DATA_DIR) => [
    { DATA_DIR },
    'DATA_DIR in the environment has quotes',
  ]),
  ...['"hush"', '`hush`', '$(hush)'].map((API_KEY) => [{ API_KEY }, /^API_KEY in the(?!.*hush)/]),
  [{ ACCESS: 'open' }, 'ACCESS'],
  [{ API_KEY: 'clé' }, 'API_KEY'],
])('refuses %o', (environment, cause) => {
  expect(() => readLocalSettings(environment)).toThrow(cause);
});
