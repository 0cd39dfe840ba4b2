import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readLocalSettings, VARIABLES } from '../../../bin/local/settings.js';
import { readSettingsFile } from '../../../bin/local/settings-file.js';
import { scratchFolder } from '../../support/processes.js';

function read(content) {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, content);
  return readSettingsFile(file);
}

const TEXT = 'API_KEY="a#b"\r\n\r\n  # PORT=1\r\nHOST= \r\nexport KEEP_DAYS = 90 # days';

it.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a byte order mark', `\ufeff${TEXT}`],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
])('reads a file in %s', (_, content) => {
  expect(read(content).variables).toEqual({ API_KEY: 'a#b', HOST: '', KEEP_DAYS: '90' });
});

it.each([
  ['# KEEP_DAYS=90', {}],
  ['API_KEY=k # mine', { API_KEY: 'k' }],
  ['  \nAPI_KEY=k\n', { API_KEY: 'k' }],
  ['HOST=\nAPI_KEY=k\rPORT=1', { HOST: '', API_KEY: 'k', PORT: '1' }],
])("reads what Node's own parser misreads: %j", (content, variables) => {
  expect(read(content).variables).toEqual(variables);
});

it.each(['API_KEY: hush', 'API_KEY hush', 'hush', '=hush', 'set API_KEY=hush', '// API_KEY=hush'])(
  'refuses a line such as "%s" by its number alone',
  (line) => {
    expect(() => read(`PORT=1\r\n\r\n${line}`)).toThrow(
      /^Line 3 of \S+ must be NAME=value(?!.*hush)/,
    );
  },
);

it.each([
  ['APIKEY=hush', 'must spell its name API_KEY'],
  ['data-dir=hush', 'must spell its name DATA_DIR'],
  ...[
    '$(hush)',
    '`hush -hex 20`',
    '"`hush`"',
    'key-$(hush)',
    '$hush',
    '#hush',
    "~/'hush'",
    'C:\\Users\\%HUSH%',
    '/srv/$hush/dice',
    'hush-$USER',
    '%HUSH%\\dice',
    'hush\\ hush',
    '"$HOME"/hush',
    '~/"hush"',
    "'hush\nPORT=1 # the players'",
    '“hush”',
  ].map((value) => [`API_KEY=${value}`, 'no shell expands']),
])('refuses %s, which is not what it seems', (line, cause) => {
  expect(() => read(line)).toThrow(cause);
  expect(() => read(line)).not.toThrow('hush');
});

it("takes a home folder and a quoted sign, and tells of another program's line by its number", () => {
  const { variables, warnings } = read("DATA_DIR=$HOME/dice # mine\nAPI_KEY='$a#b'\nhush=hush#1");
  expect(variables).toEqual({ DATA_DIR: '$HOME/dice', API_KEY: '$a#b' });
  expect(warnings).toEqual([expect.stringMatching(/^Line 3 (?!.*hush).* is ignored/)]);
});

it.each([
  ['my games#2', 'my games#2'],
  ['my games#2 # the old ones', 'my games#2'],
  ['"dice\\new"', 'dice\\new'],
  ['"games #2"\t# "mine"', 'games #2'],
  ["/home/Zoë/the players' games", "/home/Zoë/the players' games"],
  ["'Ada's games' # hers", "Ada's games"],
  ['\\\\nas\\c$\\dice', '\\\\nas\\c$\\dice'],
  ["'`x`'", '`x`'],
])('reads DATA_DIR=%s as it is typed', (typed, DATA_DIR) => {
  expect(read(`DATA_DIR=${typed} `).variables).toEqual({ DATA_DIR });
});

it('refuses a file that is named and missing', () => {
  expect(() => readSettingsFile('no-such.env')).toThrow('cannot be read: no such file');
});

it('has an example that sets nothing, and offers a valid value for every variable', () => {
  const example = readFileSync('.env.example', 'utf8');
  expect(read(example).variables).toEqual({});
  const { variables } = read(example.replace(/^# (?=\w+=)/gm, ''));
  expect(Object.keys(variables).sort()).toEqual([...VARIABLES].sort());
  expect(readLocalSettings({ API_KEY: 'k' }, variables)).toMatchObject({ keepDays: 90 });
});
