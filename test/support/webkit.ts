// WebKit, driven through WebDriver. It needs Debian's webkit2gtk-driver, xvfb and xauth.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { listen } from '../../bin/local/listen.js';
import { scratchFolder } from './processes.js';

/** The driver cannot choose a free port by itself. */
async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}

export async function startWebKit() {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    {
      // A group of its own, so that the display and the browser end with it.
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, HOME: scratchFolder(), no_proxy: '*' },
    },
  );
  await once(driver, 'spawn');
  onTestFinished(async () => {
    process.kill(-driver.pid);
    await once(driver, 'close');
  });

  let base = `http://127.0.0.1:${port}`;
  async function send(path, body) {
    const answer = await fetch(base + path, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const eventually = (read) => expect.poll(read, { timeout: 60_000 });
  await eventually(() => send('/status')).toMatchObject({ ready: true });
  base += `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  await send('/timeouts', { implicit: 30_000 });

  const on = async (value, action, body) => {
    const [id] = Object.values(await send('/element', { using: 'css selector', value }));
    return send(`/element/${id}/${action}`, body);
  };
  return { send, on, textOf: (selector) => eventually(() => on(selector, 'text')) };
}
