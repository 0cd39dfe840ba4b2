// What each piece of the tuning gains: the cost without it, as a ratio to the cost with it.
import { join } from 'node:path';
import { contender, discordPlay, inRounds, pairedRatio } from './handlers.js';
import { bundleWithout, PIECES } from './piece-list.js';
import { deployedAs, startStore } from './rig.js';

const CONTROL = 'nothing: the same bundle again';

export async function comparePieces(folder) {
  const store = await startStore(join(folder, 'games'));
  const rows = [];
  for (const piece of ['as deployed', CONTROL, ...Object.keys(PIECES)]) {
    const api = contender(await bundleWithout(piece, 'api', folder));
    const chat = contender(
      await bundleWithout(piece, 'chat', folder),
      discordPlay,
      deployedAs('chat'),
    );
    rows.push({ piece, api, chat, isWarm: PIECES[piece]?.isWarm ?? !PIECES[piece] });
  }
  const cold = rows.flatMap(({ api, chat }) => [api, chat]);
  const warm = rows.filter(({ isWarm }) => isWarm).map(({ api }) => api);
  await inRounds(store, { cold, warm }, 2);

  const [tuned, ...others] = rows;
  return others.map(({ piece, api, chat, isWarm }) => ({
    without: piece,
    apiCold: +pairedRatio(api, tuned.api, 'coldMs').toFixed(3),
    chatCold: +pairedRatio(chat, tuned.chat, 'coldMs').toFixed(3),
    warmCpu: isWarm ? +pairedRatio(api, tuned.api, 'warmCpuMs').toFixed(3) : null,
  }));
}
