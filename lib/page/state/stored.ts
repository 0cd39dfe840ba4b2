import type { Signal } from '@preact/signals';
import { effect, signal } from '../libraries.js';

/** State that outlasts a reload, in this tab alone. */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const isText = typeof initial === 'string';

  // A browser that blocks site data throws at any touch of its storage. The value then lasts as
  // long as the page.
  function read(fallback: Value): Value {
    try {
      const text = sessionStorage.getItem(name);
      if (text === null) return fallback;
      return isText ? (text as Value) : JSON.parse(text);
    } catch {
      return fallback;
    }
  }

  const state = signal(read(initial));
  effect(() => {
    const text = isText ? String(state.value) : JSON.stringify(state.value);
    try {
      sessionStorage.setItem(name, text);
    } catch {}
  });
  // Back can wake a page that slept while a later one changed the storage.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) state.value = read(state.value);
  });
  return state;
}
