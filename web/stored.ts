import { signal } from './libraries.js';

/** A value that outlasts a reload. It is read afresh each time, as another tab may have changed it. */
export function stored<Value>(
  name: string,
  initial: Value,
  area: 'sessionStorage' | 'localStorage' = 'sessionStorage',
): { value: Value } {
  // A browser that blocks site data throws at any touch of its storage, and leaves only this copy.
  const copy = signal({ value: initial });
  return {
    get value(): Value {
      const { value } = copy.value;
      try {
        const text = window[area].getItem(name);
        if (text !== null) return JSON.parse(text);
      } catch {}
      return value;
    },
    set value(value: Value) {
      try {
        window[area].setItem(name, JSON.stringify(value));
      } catch {}
      copy.value = { value };
    },
  };
}
