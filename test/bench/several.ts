// A chat's "play 10" beside its single play, each as the first message in a new Discord server.
import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { discordPlay } from './handlers.js';
import { deployedAs, median, progress, startProbe, startStore } from './rig.js';

const STARTS = 15;
const WARM_PLAYS = 20;

const OPTIONS = {
  play: [],
  'play 10': [
    { name: 'command', value: 'play' },
    { name: 'count', value: 10 },
  ],
};

export async function compareSeveral(chatBundle, folder) {
  progress('One game and ten');
  const store = await startStore(join(folder, 'several'));
  const rows = Object.keys(OPTIONS).map((text) => ({ text, cold: [], warm: [], calls: [] }));
  for (let round = 0; round < STARTS; round++) {
    for (const { text, cold, warm, calls } of rows) {
      const probe = await startProbe(chatBundle, store, deployedAs('chat'));
      for (let turn = 0; turn <= WARM_PLAYS; turn++) {
        const data = { name: 'craps', options: OPTIONS[text] };
        const before = store.calls;
        const { ms, body } = await probe.run(
          discordPlay({ guild_id: String(randomInt(2 ** 47)), data }),
          1,
        );
        if (!/Game 1 of|in 10 games.*Today.*This week/.test(body))
          throw new Error(`Not whole: ${body}`);
        (turn === 0 ? cold : warm).push(ms);
        calls.push(store.calls - before);
      }
      await probe.stop();
    }
  }
  const chatPlays = rows.map(({ text, cold, warm, calls }) => ({
    text,
    storeCalls: median(calls),
    coldMs: median(cold),
    warmMs: median(warm),
  }));
  return { chatPlays, playTenCalls: chatPlays[1].storeCalls };
}
