import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { startStore } from './store.js';

/**
 * Makes a service's indexes those of a copy that gets each write `lagMs` late. `misread` may change
 * a read of an index. Games that both have from the start go in `copy` too.
 */
export async function lagIndexes(service, lagMs, misread = (input) => input) {
  const copy = await startStore();
  const { client } = copy.connection;
  let copied = Promise.resolve();
  onTestFinished(() => copied.then(copy.close));

  const calls = [];
  async function send({ constructor: Command, input }) {
    calls.push(Command.name);
    if (input.IndexName) return client.send(new Command(misread(input)));
    const answer = await service.connection.client.send(new Command(input));
    copied = Promise.all([copied, sleep(lagMs)]).then(() => client.send(new Command(input)));
    return answer;
  }
  service.runtime.connection = { ...service.connection, client: { send } };
  return { copy, calls };
}
