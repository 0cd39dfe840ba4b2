import { expect, it } from 'vitest';
import { csvRow } from '../../lib/text/csv.js';
import { gameOf } from '../support/stored-games.js';

const cellOf = (player) => csvRow(gameOf({ player })).split(',')[3];

it.each(['+1', '-x', '007', '1e5', '1/2', '3.10', '12:30', 'true', '123456789012'])(
  'keeps the name %s as text',
  (name) => {
    expect(cellOf(name)).toBe(`'${name}`);
  },
);

it.each([
  ...['Mar 1', 'mar1', 'MARCH-01', '1 Mar', '1-Mar-26', 'Sept 2', 'June 2026', 'Fri 25 Dec'],
  ...['1 pm', '9:30AM', '5 p', '2026-12-25 08:00', '2026-12-25T08:00:00Z', '3月1日'],
  ...['1 1/2', '$5', '5 €', '(5)', '5 %', '１２', '#N/A'],
])('keeps %s from becoming a date, a time, an amount or an error', (name) => {
  expect(cellOf(name)).toBe(`'${name}`);
});

it.each(['Ada', 'a=b', '2pac', '5000000001', 'May', 'April May', 'Mark 1', 'Sam 1', 'e5', '$'])(
  'leaves the name %s alone',
  (name) => {
    expect(cellOf(name)).toBe(name);
  },
);
