// page.js is served unminified, so that players can audit it. These packages come minified, and a
// direct import would put their one-letter names into our code. These aliases stay readable.
import * as signals from '@preact/signals';
import * as preact from 'preact';
import * as hooks from 'preact/hooks';

export const createElement = preact.h;
export const Fragment = preact.Fragment;
export const render = preact.render;
export const useMemo = hooks.useMemo;
export const computed = signals.computed;
export const effect = signals.effect;
export const signal = signals.signal;
export const useSignal = signals.useSignal;
