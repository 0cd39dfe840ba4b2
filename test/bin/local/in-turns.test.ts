import { expect, it } from 'vitest';
import { inTurns } from '../../../bin/local/in-turns.js';
import { stopClock } from '../../support/clock.js';
import { eventOf } from '../../support/event.js';
import { atOnce } from '../../support/service.js';

it("runs a crowd's requests a few at a time, in order, each with its whole time", async () => {
  const clock = stopClock();
  let [running, most] = [0, 0];
  const begun = [];
  const handler = inTurns(async ({ rawPath, requestContext }) => {
    begun.push([rawPath, clock.now - requestContext.timeEpoch]);
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    clock.now += 1000;
    running--;
    return rawPath;
  });
  const answers = await atOnce(50, (at) => handler(eventOf('POST', `/${at}`)));
  expect([most, new Set(answers).size]).toEqual([4, 50]);
  expect(begun).toEqual(answers.map((path) => [path, 0]));
});
