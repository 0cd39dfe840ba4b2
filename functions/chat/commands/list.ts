import type { Command } from './command.js';
import { forget } from './forget.js';
import { helpCommand } from './help.js';
import { history } from './history.js';
import { link } from './link.js';
import { odds } from './odds.js';
import { play } from './play.js';
import { privacy } from './privacy.js';
import { stats } from './stats.js';
import { top } from './top.js';

const help = helpCommand(() => COMMANDS);

export const COMMANDS: Command[] = [play, history, stats, top, odds, link, privacy, forget, help];
