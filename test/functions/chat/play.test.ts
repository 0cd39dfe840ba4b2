import { expect, it, vi } from 'vitest';
import { DiceGame } from '../../../lib/index.js';
import { DAY, stopClock } from '../../support/clock.js';
import { resultOf } from '../../support/dice.js';
import { startService } from '../../support/service.js';
import { LOSS, storeGames, WIN } from '../../support/stored-games.js';
import { watchStore } from '../../support/table.js';

async function playAfter({ yesterday = [], today = [] }, totals, before) {
  const clock = stopClock();
  const service = await startService();
  const at = (msAgo) => (dice, index) => ({
    player: 'Ada',
    totals: dice,
    playedAt: clock.ago(msAgo - index),
  });
  await storeGames(service, [...yesterday.map(at(DAY)), ...today.map(at(1000))]);
  const result = resultOf(...totals);
  vi.spyOn(DiceGame.prototype, 'play').mockReturnValue(result);
  const calls = watchStore(service, before);
  return { ...(await service.client.chat({ text: '', player: 'Ada' })), calls, service };
}

it.each([
  [`Game 1 of today's 10 for the board. Send "play 10" for the rest at once.`, {}, WIN],
  ["Game 2 of today's 10 for the board.", { yesterday: [LOSS], today: [WIN] }, WIN],
  [
    "Game 2 of today's 10 for the board. 3 wins in a row!",
    { yesterday: [LOSS, WIN], today: [WIN] },
    WIN,
  ],
  [
    "Past today's 10: this one no longer counts for the board.",
    { today: Array(10).fill(LOSS) },
    WIN,
  ],
  [
    "Game 2 of today's 10 for the board. 20 or more wins in a row!",
    { yesterday: Array(30).fill(WIN), today: [WIN] },
    WIN,
  ],
])('adds the line "%s", in three store calls', async (line, history, totals) => {
  const { text, calls } = await playAfter(history, totals);
  expect(text.split('\n')[2]).toBe(line);
  expect(calls).toMatchObject([
    { name: 'GetItem' },
    { name: 'Query', input: { Limit: 20 } },
    { name: 'TransactWriteItems' },
  ]);
});

it("ends the day's tenth game with the player's place", async () => {
  const { text, game } = await playAfter({ today: Array(9).fill(LOSS) }, WIN);
  expect(text.split('\n').slice(2)).toEqual([
    "Game 10 of today's 10 for the board.",
    'Today so far: place 1 of 1, with 1 win.',
    'This week so far: place 1 of 1, with 1 win.',
    game.text,
  ]);
});

it('counts the game itself when the index does not show it yet', async () => {
  const { text } = await playAfter({}, WIN, (name) =>
    name === 'Query' ? { Items: [] } : undefined,
  );
  expect(text).toContain('Game 1 of');
});

it('shows a stand-in for a name with nothing visible', async () => {
  const { client } = await startService();
  expect((await client.chat({ text: '', player: '\u3164', displayName: '\u200b' })).text).toMatch(
    /^🎲 \(no name\) /,
  );
  await client.play({ player: 'Bob', displayName: '\u3164' });
  expect((await client.chat({ text: 'top all', player: 'Bob' })).text).toContain(' Bob: ');
});
