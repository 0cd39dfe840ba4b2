import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { INDEX_LAG_MS } from '../../lib/model/limits.js';
import { startStore } from './store.js';

/**
 * Makes a service's indexes those of a copy that gets each write `lagMs` late. `misread` may change
 * a read of an index. Games that both have from the start go in `copy` too.
 */
export async function lagIndexes(service, lagMs, misread = (input) => input) {
  const copy = await startStore();
  const { client, tableName } = copy.connection;
  const inCopy = (input) =>
    JSON.parse(
      JSON.stringify(input).replaceAll(`"${service.connection.tableName}"`, `"${tableName}"`),
    );
  let copied = Promise.resolve();
  let due = copied;
  onTestFinished(() => copied.then(copy.close));

  const calls = [];
  async function send({ constructor: Command, input }) {
    calls.push(Command.name);
    if (input.IndexName) {
      // A busy machine must not make the lag any longer.
      await due;
      return client.send(new Command(inCopy(misread(input))));
    }
    const answer = await service.connection.client.send(new Command(input));
    const lag = sleep(lagMs);
    const written = Promise.all([copied, lag]).then(() => client.send(new Command(inCopy(input))));
    copied = written;
    lag.then(() => {
      due = written;
    });
    return answer;
  }
  service.runtime.connection = {
    ...service.connection,
    client: { send },
    indexLagMs: INDEX_LAG_MS,
  };
  return { copy, calls };
}
