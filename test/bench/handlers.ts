// The deployed bundles beside the handlers that they are compared with.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { gameKey } from '../../functions/shared/store/keys.js';
import { eventOf } from '../support/event.js';
import { itemSize } from '../support/item-size.js';
import { discordCommand, discordHeaders } from '../support/platforms.js';
import { tableOf } from '../support/stored-games.js';
import { deployedAs, median, progress, startProbe, startStore, WITH_KEY } from './rig.js';

const COLD_ROUNDS = 41;
const WARM_ROUNDS = 21;
const WARM_UP_GAMES = 500;
const MEASURED_GAMES = 1000;
const GAMES_A_TURN = 100;

const PLAY = {
  ...eventOf('POST', '/games', '', { 'content-type': 'application/json', ...WITH_KEY }),
  body: '{"player":"Ada"}',
};

export function discordPlay(change) {
  const body = JSON.stringify(discordCommand(change));
  return { ...eventOf('POST', '/chat/discord', '', discordHeaders(body)), body };
}

/** As CDK's NodejsFunction bundles by default: CommonJS, with the SDK left outside. */
const UNBUNDLED_SDK = { external: ['@aws-sdk/*'], outExtension: { '.js': '.cjs' } };

/** Pruned and minified, as one ES module. */
const BUNDLED_SDK = {
  format: 'esm',
  mainFields: ['module', 'main'],
  minify: true,
  outExtension: { '.js': '.mjs' },
};

/** The same in several files, so that the SDK's unused credential providers are never parsed. */
const SPLIT_SDK = { ...BUNDLED_SDK, splitting: true };

function bundleRival(name, options, folder) {
  const outdir = mkdtempSync(join(folder, name));
  buildSync({
    entryPoints: [`test/bench/${name}.ts`],
    outdir,
    bundle: true,
    platform: 'node',
    ...options,
  });
  return join(outdir, name + options.outExtension['.js']);
}

/** Each takes its turn at going first. */
const rotated = (list, by) => list.map((_, at) => list[(at + by) % list.length]);

async function coldRound(contenders, store) {
  for (const { file, event, env, record } of contenders) {
    const probe = await startProbe(file, store, env);
    const { ms, body } = await probe.run(event?.() ?? PLAY, 1);
    await probe.stop();
    record({ coldMs: ms });
    if (event) {
      if (!body.includes('play_again')) throw new Error(`The chat play was not whole: ${body}`);
    } else {
      record({
        itemBytes: itemSize(await tableOf(store.connection).get(gameKey(JSON.parse(body).id))),
      });
    }
  }
}

/** In short turns, so that a change in the machine's speed falls on all alike. */
async function warmRound(contenders, store) {
  const runs = [];
  for (const { file, record } of contenders) {
    const probe = await startProbe(file, store);
    runs.push({ probe, record, first: await probe.run(PLAY, WARM_UP_GAMES), calls: 0 });
  }
  for (let played = 0; played < MEASURED_GAMES; played += GAMES_A_TURN) {
    for (const run of runs) {
      const callsBefore = store.calls;
      run.last = await run.probe.run(PLAY, GAMES_A_TURN);
      run.calls += store.calls - callsBefore;
    }
  }
  for (const { probe, record, first, last, calls } of runs) {
    await probe.stop();
    const warmCpuMs = (last.cpuMsSoFar - first.cpuMsSoFar) / MEASURED_GAMES;
    record({ warmCpuMs, peakMb: last.peakMb, storeCalls: calls / MEASURED_GAMES });
  }
}

export function contender(file, event, env) {
  const samples = {};
  const record = (figures) => {
    for (const [key, value] of Object.entries(figures))
      samples[key] = [...(samples[key] ?? []), value];
  };
  return { file, event, env, samples, record };
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** The median of the ratios within each round. */
export const pairedRatio = (ours, theirs, key) =>
  median(ours.samples[key].map((value, round) => value / theirs.samples[key][round]));

/** `effort` multiplies the number of cold rounds. */
export async function inRounds(store, { cold, warm }, effort = 1) {
  for (const [title, rounds, run, contenders] of [
    ['Cold starts', COLD_ROUNDS * effort, coldRound, cold],
    ['Warm games', WARM_ROUNDS, warmRound, warm],
  ]) {
    for (let round = 0; round < rounds; round++) {
      progress(`${title}: round ${round + 1} of ${rounds}`);
      await run(rotated(contenders, round), store);
    }
  }
}

export async function compareHandlers(bundles, folder) {
  const store = await startStore(join(folder, 'games'));
  const contenders = {
    passline: contender(bundles.api),
    plain: contender(bundleRival('plain', BUNDLED_SDK, folder)),
    passlineChat: contender(bundles.chat, discordPlay, deployedAs('chat')),
    passlineZonedChat: contender(
      bundles.chat,
      discordPlay,
      deployedAs('chat', { timeZone: 'Australia/Sydney' }),
    ),
    passlineRussianChat: contender(
      bundles.chat,
      discordPlay,
      deployedAs('chat', { chatLanguage: 'ru' }),
    ),
    plainSplit: contender(bundleRival('plain', SPLIT_SDK, folder)),
    conventional: contender(bundleRival('conventional', UNBUNDLED_SDK, folder)),
    floor: contender(bundleRival('floor', UNBUNDLED_SDK, folder)),
  };
  const cold = Object.values(contenders);
  await inRounds(store, { cold, warm: cold.filter(({ event }) => !event) });

  const { passline, passlineChat, plain, plainSplit, conventional } = contenders;
  const handlers = mapValues(contenders, ({ samples }) => mapValues(samples, median));
  return {
    plainColdRatio: pairedRatio(passline, plain, 'coldMs'),
    plainChatColdRatio: pairedRatio(passlineChat, plain, 'coldMs'),
    plainZonedChatColdRatio: pairedRatio(contenders.passlineZonedChat, plain, 'coldMs'),
    plainWarmCpuRatio: pairedRatio(passline, plain, 'warmCpuMs'),
    splitColdRatio: pairedRatio(passline, plainSplit, 'coldMs'),
    splitChatColdRatio: pairedRatio(passlineChat, plainSplit, 'coldMs'),
    coldRatio: pairedRatio(passline, conventional, 'coldMs'),
    warmCpuRatio: pairedRatio(passline, conventional, 'warmCpuMs'),
    memoryRatio: pairedRatio(passline, conventional, 'peakMb'),
    peakMb: handlers.passline.peakMb,
    storeCallsPerGame: handlers.passline.storeCalls,
    itemBytes: handlers.passline.itemBytes,
    handlers,
  };
}
