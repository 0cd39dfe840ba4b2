// These packages come minified, and a direct import would take their one-letter names into our
// part of the script. Declared here, their functions keep names that a player can read.
import * as signals from '@preact/signals';
import * as preact from 'preact';
import * as hooks from 'preact/hooks';

export const createElement = preact.h;
export const Fragment = preact.Fragment;
export const render = preact.render;
export const useLayoutEffect = hooks.useLayoutEffect;
export const batch = signals.batch;
export const computed = signals.computed;
export const effect = signals.effect;
export const signal = signals.signal;
export const useSignal = signals.useSignal;
