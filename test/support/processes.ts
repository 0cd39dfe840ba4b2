import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { createClient } from '../../lib/index.js';
import { requester } from './http.js';

export const CLI = resolve('dist/bin/passline.js');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'passline-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a program that will not outlive the test. `ended` gives its exit code and output. */
export function start(command, args, { env, ...options } = {}) {
  const child = spawn(command, args, { env: { ...process.env, ...env }, ...options });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { child, output, ended };
}

/** The flag spares a short command a third of its time, which goes on optimising `fetch`'s parser. */
export const passline = (args, env) =>
  start(process.execPath, ['--liftoff-only', CLI, ...args], { env }).ended;

/** `passline serve` as a process of its own, once it has printed its address. */
export async function serve(env, { args = [CLI], flags = [], ...options } = {}) {
  const running = start(process.execPath, [...args, 'serve', ...flags], {
    env: { PORT: '0', ...env },
    ...options,
  });
  const url = await new Promise((found, fail) => {
    running.child.stdout.on('data', function look() {
      const address = /http:\S+/.exec(running.output.stdout);
      if (!address || !running.output.stdout.includes('curl')) return;
      running.child.stdout.off('data', look);
      found(address[0]);
    });
    running.ended.then(({ stderr }) => fail(new Error(stderr)));
  });
  return { ...running, ...requester(url), url, client: createClient({ url, retries: 0 }) };
}
