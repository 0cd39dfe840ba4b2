import { describe, expect, it, vi } from 'vitest';
import { secureSource } from '../../lib/game/die-source.js';
import { Dice, DicePair } from '../../lib/index.js';
import { faces } from '../support/dice.js';

describe('Dice', () => {
  it('holds one value, which can be set, rolled and printed', () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    const die = new Dice(3);
    expect({ ...die }).toEqual({ value: 3 });
    die.printMe();
    expect(log.mock.calls).toEqual([['3']]);
    die.setValue(6);
    expect(die.getValue()).toBe(6);
    expect(die.roll(faces(2))).toBe(2);
    expect(die.toString()).toBe('2');
  });

  it.each([0, 7, -1, 2.5, Number.NaN, '3', null, undefined])('refuses the face %o', (bad) => {
    const die = new Dice(3);
    for (const attempt of [
      () => new Dice(bad),
      () => die.setValue(bad),
      () => die.roll(() => bad),
    ]) {
      expect(attempt).toThrow(RangeError);
      expect(attempt).toThrow(new RegExp(`not "?${bad}"?$`));
    }
    expect(die.getValue()).toBe(3);
  });
});

describe('DicePair', () => {
  it('holds two dice, and rolls the first before the second', () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    const pair = new DicePair(3, 4);
    expect(pair).not.toBeInstanceOf(Dice);
    expect(Object.values(pair)).toStrictEqual([[new Dice(3), new Dice(4)]]);
    pair.printMe();
    expect(log.mock.calls).toEqual([['3, 4']]);
    pair.setValue(1, 6);
    expect([pair.getValue(0), pair.getValue(1), pair.getTotal()]).toEqual([3, 6, 9]);
    expect(pair.roll(faces(5, 1))).toBe(6);
    expect(pair.toString()).toBe('5, 1');
  });

  it('refuses an object that has no JSON with a RangeError too', () => {
    const circle = {};
    circle.self = circle;
    expect(() => new DicePair(circle, 1)).toThrow(RangeError);
  });

  it('takes both faces or neither', () => {
    expect(new DicePair().toString()).toMatch(/^[1-6], [1-6]$/);
    expect(() => new DicePair(3)).toThrow(RangeError);
    expect(() => new DicePair(new Dice(3), 4)).toThrow('not {"value":3}');
  });

  it('equals a pair with the same faces in either order, and nothing else', () => {
    const pair = new DicePair(4, 6);
    expect(pair.equals(new DicePair(6, 4))).toBe(true);
    expect(pair.equals(new DicePair(4, 6))).toBe(true);
    for (const other of [new DicePair(5, 5), new DicePair(4, 4), null, '4, 6']) {
      expect(pair.equals(other)).toBe(false);
    }
  });

  it('is unchanged by a bad index or face', () => {
    const pair = new DicePair(3, 4);
    expect(() => pair.getValue(2)).toThrow(new RangeError('An index must be 0 or 1, not 2'));
    expect(() => pair.setValue('0', 1)).toThrow('not "0"');
    expect(() => pair.setValue(0, 9)).toThrow('not 9');
    expect(() => pair.roll(faces(1, 8))).toThrow('not 8');
    expect(pair.toString()).toBe('3, 4');
  });
});

describe('the default dice', () => {
  it('turn evenly spread secure bytes into exactly even faces', () => {
    const random = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => {
      bytes.set(bytes.map((_, at) => at % 256));
      return bytes;
    });
    while (random.mock.calls.length === 0) secureSource();

    const counts = {};
    for (let draw = 0; draw < 252 * 100; draw++) {
      const face = new Dice(1).roll();
      counts[face] = (counts[face] ?? 0) + 1;
    }
    expect(counts).toEqual({ 1: 4200, 2: 4200, 3: 4200, 4: 4200, 5: 4200, 6: 4200 });
  });
});
