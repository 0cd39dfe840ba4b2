// Runs one handler in a process of its own, and measures the invocations that its parent asks for.
// Lambda's runtime has node:http loaded before any function is, so no handler is charged for it.
import 'node:http';
import '../support/loopback-only.mjs';
import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const context = {
  functionName: 'bench',
  awsRequestId: '1',
  getRemainingTimeInMillis: () => 15_000,
};
let handler;

/** On Linux, maxRSS would start from the parent's, and the parent holds the store. */
function peakKb() {
  if (!existsSync('/proc/self/status')) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

process.on('message', async ({ event, times }) => {
  const started = performance.now();
  handler ??= (await import(pathToFileURL(process.argv[2]))).handler;
  const statuses = new Set();
  let answer;
  for (let turn = 0; turn < times; turn++) {
    event.requestContext.timeEpoch = Date.now();
    answer = await handler(event, context);
    statuses.add(answer.statusCode);
  }
  const { user, system } = process.cpuUsage();
  process.send({
    ms: (performance.now() - started) / times,
    cpuMsSoFar: (user + system) / 1000,
    peakMb: peakKb() / 1024,
    statuses: [...statuses],
    body: answer.body,
  });
});
process.send('ready');
