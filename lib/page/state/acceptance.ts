import { effect } from '../libraries.js';
import { games } from './games.js';
import { isOperator, noteAcceptance } from './keys.js';
import { rooms } from './suggestions.js';

/** A public service lists games for a wrong API key too, so only its list of rooms proves one. */
export function watchAcceptance(): void {
  effect(() => {
    if ((isOperator.value ? rooms : games).state.value.answer) noteAcceptance();
  });
}
