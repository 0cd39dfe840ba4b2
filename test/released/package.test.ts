import { expect, it } from 'vitest';
import * as library from '../../dist/lib/index.js';

const namesIn = (list) => expect.arrayContaining(list.split(' '));

it('exports the released names', () => {
  expect(Object.keys(library)).toEqual(
    namesIn('Dice DiceGame DicePair PasslineError createClient verifyGame'),
  );
});

it.each([
  ['Dice', 'getValue setValue roll toString printMe'],
  ['DicePair', 'getValue setValue getTotal roll equals toString printMe'],
  ['DiceGame', 'play getScore printArray toString'],
])('keeps the methods of %s', (name, methods) => {
  expect(Object.getOwnPropertyNames({ ...library }[name].prototype)).toEqual(namesIn(methods));
});

it("keeps the client's methods", () => {
  expect(Object.keys(library.createClient({ url: 'localhost:1' }))).toEqual(
    namesIn(
      'play playVerified getGame listGames games stats leaderboard odds chat findPlayers listRooms rooms createKey revokeKeys recount forget deleteRoom importGames moveRoom settings',
    ),
  );
});
