import { keepFocus } from './focus.js';
import { render } from './libraries.js';
import { ignoreRepeatedPresses } from './presses.js';
import { followHistory } from './state/arrival.js';
import { followSettings } from './state/settings.js';
import { Page } from './views/page.js';

const main = document.querySelector('main') as HTMLElement;

followHistory();
followSettings();
ignoreRepeatedPresses();
keepFocus(main);
render(<Page />, main);
