import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';

export const MINUTE = 60_000;
export const DAY = 86_400_000;

/** Stops the clock, by default on a Wednesday noon. `now` can then be set or added to. */
export function stopClock(moment = '2026-12-23T12:00:00.000Z') {
  const clock = { now: Date.parse(moment), ago: (ms) => new Date(clock.now - ms).toISOString() };
  vi.spyOn(Date, 'now').mockImplementation(() => clock.now);
  return clock;
}

export function replacePauses(pause) {
  const spy = vi.spyOn(timers, 'setTimeout').mockImplementation(pause);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

/** For tests whose index does not lag, so that an erasure need not wait for it. */
export const dropPauses = () => replacePauses(async () => {});
