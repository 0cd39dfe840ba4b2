// Loads a bundle as Lambda would, and invokes it with the events that its parent sends.
import { syncBuiltinESMExports } from 'node:module';
import { mock } from 'node:test';
import timers from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

// The clock stands still, so that a slow machine cannot make a function miss its deadline.
mock.timers.enable({ apis: ['setTimeout', 'Date'], now: Date.now() });
// A pause moves it on.
timers.setTimeout = async (ms) => mock.timers.setTime(Date.now() + ms);
syncBuiltinESMExports();

const [folder, setting] = process.argv.slice(2);
const [file, exported] = setting.split('.');
const handler = (await import(pathToFileURL(`${folder}/${file}.mjs`)))[exported];
process.on('message', async ({ id, event }) => {
  const answer = await handler(event).catch(({ message }) => ({ errorMessage: message }));
  process.send({ id, answer });
});
