import { expect, it } from 'vitest';
import { parseCommand } from '../../functions/chat/parse.js';

const each = (texts, expected) => texts.map((text) => [text, expected]);

it.each([
  ...each(
    [
      '',
      '  /CRAPS  ',
      '!craps Roll',
      '!craps \u{e0000}',
      '!craps \u034f',
      '!cr\u200baps\ufeff',
      '\u2800',
      '*play*',
      '`play`',
      '**_Play!_**',
      '“play”',
      '||roll||',
      '> play',
      '>>> *roll*',
      '# Play',
      '- !craps',
      '\u0002play\u0002',
      '\u000304play\u0003',
      'ｐｌａｙ。',
      '/craps@MyBot',
      '!craps!',
      '@MyBot play',
      '<@U123> roll',
      '/play@MyBot',
      'play for the pizza',
      'play, for 5 dollars',
      'roll the dice 🎲',
      'play one more',
      'play :)',
      `play ${'x'.repeat(5000)}`,
    ],
    ['play', null],
  ),
  ...each(['history', 'history?'], ['history', 5]),
  ...each(
    ['History\u00a0 ３', 'history *3*', 'history 3.', `${'\u200b '.repeat(600)}history 3`],
    ['history', 3],
  ),
  ['history 999', ['history', 20]],
  ...each(['Stats?', 'stats ?', '¿stats?', '/craps@MyBot stats…', '«stats»'], ['stats', null]),
  ...each(['_top_', 'top week', 'top this week', 'TOP weekly!'], ['top', { period: 'week' }]),
  ...each(['top today', 'top day'], ['top', { period: 'day' }]),
  ...each(['top all', 'top all-time'], ['top', { period: 'all' }]),
  ['top yesterday', ['top', { period: 'day', isPrevious: true }]],
  ...each(['top last  month', '*top last-month*'], ['top', { period: 'month', isPrevious: true }]),
  ...each(['privacy', 'forget', 'Forget!'], ['privacy', null]),
  ...each(['forget me', '"Forget me."'], ['forget', null]),
])('reads a command (%#)', (text, expected) => {
  const { command, argument } = parseCommand(text);
  expect([command?.name, argument], text).toEqual(expected);
});

it.each([
  ...each(
    [
      'histroy',
      'history 0',
      'history -1',
      'history 1.5',
      'history 2 3',
      'constructor',
      'top constructor',
      '/crapshoot',
      '?',
      '!craps ?',
      '> ',
      '---',
      '@MyBot',
      'stats @bob',
      'play help',
      'forget bob',
      'forget me not',
      'top 10',
    ],
    undefined,
  ),
  ...each(
    ['play 5', 'play x5', 'roll 5x', 'play twice', 'play five times', 'play me 3 games'],
    'one game',
  ),
  ...each(['roll 2d6', 'roll d20', 'roll 1d6+2', 'roll for `3D8`', 'roll d%'], 'two dice'),
])('runs nothing for "%s"', (text, why) => {
  expect(parseCommand(text)).toEqual({ objection: why && expect.stringContaining(why) });
});
