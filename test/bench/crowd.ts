// Fifty members who send "play 10" at the same moment, to the local service with its store on disk.
import { join } from 'node:path';
import { startEmbeddedStore } from '../../bin/local/embedded-store.js';
import { startGateway } from '../../bin/local/gateway.js';
import { localHandlers } from '../../bin/local/handlers.js';
import { createClient } from '../../lib/index.js';
import { UTC } from '../../lib/model/time-zone.js';
import { median, progress } from './rig.js';

const MEMBERS = 50;
const ROUNDS = 5;

export async function measureCrowd(folder) {
  progress('A crowd');
  const { connection } = await startEmbeddedStore(join(folder, 'crowd'));
  const settings = { access: 'public', timeZone: UTC, keepDays: null };
  const runtime = { connection, settings, secret: async () => undefined, log() {} };
  const { url } = await startGateway(localHandlers(runtime, ''));
  const client = createClient({ url, retries: 0, timeoutMs: 60_000 });

  const [served, times] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const started = performance.now();
    const replies = await Promise.allSettled(
      Array.from({ length: MEMBERS }, (_, player) =>
        client.chat({ text: 'play 10', room: `room${round}`, player }),
      ),
    );
    times.push(performance.now() - started);
    served.push(replies.filter(({ value }) => value?.games.length === 10).length);
  }
  return { crowdServed: Math.min(...served), crowdMs: median(times) };
}
