// After a refresh the page shows what a fresh load would: every answer is asked for again, and
// every message is dropped.
import type { Signal } from '@preact/signals';
import { batch, signal } from '../libraries.js';

/** The number of refreshes so far. Every `resource` depends on it, and reloads when it changes. */
export const refreshes = signal(0);

const resets = new Map<Signal<unknown>, unknown>();

/** State that each refresh sets back, such as a message. */
export function untilRefresh<Value>(initial: Value): Signal<Value> {
  const state = signal(initial);
  resets.set(state, initial);
  return state;
}

export function refresh(): void {
  batch(() => {
    refreshes.value++;
    for (const [state, initial] of resets) state.value = initial;
  });
}
