// The page asks for all its answers together, so that they are all from one time.
import type { Signal } from '@preact/signals';
import { batch, signal } from '../libraries.js';

/** The number of reloads so far. Every `resource` depends on it. */
export const reloads = signal(0);

export function reload(): void {
  reloads.value = reloads.peek() + 1;
}

const resets = new Map<Signal<unknown>, unknown>();

/** State that each refresh sets back, such as a message. */
export function untilRefresh<Value>(initial: Value): Signal<Value> {
  const state = signal(initial);
  resets.set(state, initial);
  return state;
}

/** Sets back all such state but the `kept`. */
export function reset(...kept: Signal<unknown>[]): void {
  for (const [state, initial] of resets) if (!kept.includes(state)) state.value = initial;
}

/** Shows what a fresh load would, but for the `kept` state. */
export function refresh(...kept: Signal<unknown>[]): void {
  batch(() => {
    reload();
    reset(...kept);
  });
}
