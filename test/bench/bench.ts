import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { bundleFunction } from '../../infra/build/bundle.js';
import { DiceGame } from '../../lib/index.js';
import { measureCrowd } from './crowd.js';
import { measureExpiry } from './expiry.js';
import { measureGrowth } from './growth.js';
import { compareHandlers } from './handlers.js';
import { comparePieces } from './pieces.js';
import { median, progress } from './rig.js';
import { compareSeveral } from './several.js';

const TARGETS = {
  plainColdRatio: ['at most 0.85', (value) => value <= 0.85],
  plainChatColdRatio: ['at most 0.9', (value) => value <= 0.9],
  plainZonedChatColdRatio: ['at most 1.1', (value) => value <= 1.1],
  plainWarmCpuRatio: ['at most 1', (value) => value <= 1],
  coldRatio: ['at most 0.8', (value) => value <= 0.8],
  warmCpuRatio: ['at most 0.85', (value) => value <= 0.85],
  memoryRatio: ['at most 1', (value) => value <= 1],
  peakMb: ['under 128', (value) => value < 128],
  storeCallsPerGame: ['1', (value) => value === 1],
  playTenCalls: ['at most 10', (value) => value <= 10],
  rangeCalls: ['at most 70', (value) => value <= 70],
  crowdServed: ['all 50', (value) => value === 50],
  itemBytes: ['under 1,024', (value) => value < 1024],
  historyGrowth: ['at most 1.2', (value) => value <= 1.2],
  statsGrowth: ['at most 1.2', (value) => value <= 1.2],
  boardGrowth: ['at most 1.2', (value) => value <= 1.2],
  boardItemsRead: ['at most 100', (value) => value <= 100],
  seasonItemsRead: ['at most 200', (value) => value <= 200],
  gamesPerSecond: ['a million', (value) => value >= 1e6],
};

function gamesPerSecond() {
  progress('The library alone');
  const game = new DiceGame();
  const rates = Array.from({ length: 7 }, () => {
    const started = performance.now();
    for (let played = 0; played < 1e6; played++) game.play();
    return 1e9 / (performance.now() - started);
  });
  return Math.round(median(rates));
}

const flag = { type: 'boolean' };
const { json, pieces, expiry } = parseArgs({
  options: { json: flag, pieces: flag, expiry: flag },
}).values;

// Under node_modules, where the conventional handler finds the SDK that it does not bundle.
mkdirSync('node_modules/.cache', { recursive: true });
const folder = mkdtempSync(resolve('node_modules/.cache/passline-bench-'));
process.env.TEST_RUN_FOLDER = folder;
process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
process.on('SIGINT', () => process.exit(130));

if (pieces || expiry) {
  console.table(await (pieces ? comparePieces : measureExpiry)(folder));
  process.exit(0);
}

const bundles = {};
for (const name of ['api', 'chat']) {
  bundleFunction(name, join(folder, name));
  bundles[name] = join(folder, name, 'index.mjs');
}
const measured = {
  machine: `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`,
  gamesPerSecond: gamesPerSecond(),
  ...(await compareHandlers(bundles, folder)),
  ...(await compareSeveral(bundles.chat, folder)),
  ...(await measureCrowd(folder)),
  ...(await measureGrowth(bundles.api, folder)),
};
progress('');

const rounded = JSON.stringify(
  measured,
  (_, value) => (typeof value === 'number' ? +value.toFixed(3) : value),
  2,
);
if (json) {
  console.log(rounded);
} else {
  const figures = JSON.parse(rounded);
  const verdicts = Object.entries(TARGETS).map(([name, [target, isMet]]) => [
    name,
    { measured: figures[name], target, met: isMet(measured[name]) },
  ]);
  console.log(figures.machine);
  console.log(
    `To the split plain handler, cold: ${figures.splitColdRatio}, and chat ${figures.splitChatColdRatio}`,
  );
  console.log(`The last of the crowd was answered after ${Math.round(figures.crowdMs)} ms`);
  for (const table of [
    Object.fromEntries(verdicts),
    figures.handlers,
    figures.chatPlays,
    figures.reads,
  ])
    console.table(table);
}
// The stores hold nothing worth a clean shutdown.
process.exit(0);
