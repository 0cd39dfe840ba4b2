import { keepFocus } from './focus.js';
import { render } from './libraries.js';
import { ignoreRepeatedPresses } from './presses.js';
import { watchAcceptance } from './state/acceptance.js';
import { followHistory } from './state/arrival.js';
import { learnZone } from './state/zone.js';
import { Page } from './views/page.js';

const main = document.querySelector('main') as HTMLElement;

learnZone();
followHistory();
watchAcceptance();
ignoreRepeatedPresses();
keepFocus(main);
render(<Page />, main);
