import { keepFocus } from './focus.js';
import { effect, render } from './libraries.js';
import { ignoreRepeatedPresses } from './presses.js';
import { addressOf } from './state/address.js';
import { followBrowser } from './state/arrival.js';
import { snapshot } from './state/show.js';
import { Page } from './views/page.js';

const main = document.querySelector('main') as HTMLElement;
const logo = document.querySelector('h1 a') as HTMLAnchorElement;

// A room's key opens no other room, so that one is home.
effect(() => {
  logo.href = addressOf({ room: snapshot.value?.viewer.claims?.room });
});
// No form leaves the page.
addEventListener('submit', (event) => event.preventDefault(), true);
followBrowser();
ignoreRepeatedPresses();
keepFocus(main);
render(<Page />, main);
