import type { Signal } from '@preact/signals';
import { signal } from '../libraries.js';

/** State that outlasts a reload, in this tab alone. */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const isText = typeof initial === 'string';
  const state = signal(initial);
  // A browser that blocks site data throws at any touch of its storage. The value then lasts as
  // long as the page.
  try {
    const text = sessionStorage.getItem(name);
    if (text !== null) state.value = isText ? (text as Value) : JSON.parse(text);
  } catch {}
  state.subscribe((value) => {
    try {
      sessionStorage.setItem(name, isText ? String(value) : JSON.stringify(value));
    } catch {}
  });
  return state;
}
