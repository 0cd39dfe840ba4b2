// The manual's own recipe, behind the real Caddy.
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, vi } from 'vitest';
import { listen } from '../../bin/local/listen.js';
import { PLATFORM_SECRETS, slackCommand, toSlack } from '../support/platforms.js';
import { scratchFolder, serve, start } from '../support/processes.js';
import { run } from './installing.js';

const DOMAIN = 'dice.example.com';

const blockOf = (kind) =>
  new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 's')
    .exec(readFileSync('docs/hosting.md', 'utf8'))[1]
    .replace(/^ {3}/gm, '');

async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}

/** Puts Caddy before a service, and gives a function that sends a request through it. */
async function behindCaddy({ url }) {
  const [HOME, port] = [scratchFolder(), await freePort()];
  // These keep Caddy on loopback, and have it sign its certificate itself.
  const offline = `{
    admin off
    default_bind 127.0.0.1
    https_port ${port}
    auto_https disable_redirects
    local_certs
    skip_install_trust
    storage file_system ${HOME}
  }\n`;
  const site = blockOf('caddyfile').replace('127.0.0.1:3000', new URL(url).host);
  writeFileSync(join(HOME, 'Caddyfile'), offline + site);
  start('caddy', ['run'], { cwd: HOME, env: { HOME, XDG_CONFIG_HOME: HOME, XDG_DATA_HOME: HOME } });

  async function send(method, path, body, headers) {
    const ca = readFileSync(join(HOME, 'pki/authorities/local/root.crt'));
    const target = { host: '127.0.0.1', port, servername: DOMAIN, ca, method, path };
    const sent = request({ ...target, headers: { host: DOMAIN, ...headers } }).end(body);
    const [response] = await once(sent, 'response');
    return { status: response.statusCode, text: await text(response) };
  }
  await vi.waitFor(() => send('GET', '/health'), { timeout: 60_000 });
  return send;
}

it("serves a signed webhook, a member's link and the page", async () => {
  const cwd = scratchFolder();
  run(cwd, 'sh', '-c', blockOf('sh').replace('npm ci', ''));
  expect(statSync(join(cwd, '.env')).mode & 0o777).toBe(0o600);
  const secret = `SLACK_SIGNING_SECRET=${PLATFORM_SECRETS.slack}\n`;
  writeFileSync(join(cwd, '.env'), secret, { flag: 'a' });
  const flags = /serve (.*)/.exec(blockOf('ini'))[1].split(' ');
  const send = await behindCaddy(await serve({}, { cwd, flags }));

  const post = (...request) => send('POST', ...request);
  const say = async (text) => (await toSlack({ post }, slackCommand({ text }))).text;
  expect(await say('play 10')).toContain('in 10 games');
  const [, query, key] = /https:\/\/dice\.example\.com\/(\?\S+)#key=([\w-]+)/.exec(
    await say('link'),
  );
  expect((await send('GET', `/${query}`)).text).toContain('<title>Passline</title>');
  const listed = await send('GET', '/games', undefined, { authorization: `Bearer ${key}` });
  expect(JSON.parse(listed.text).games).toHaveLength(10);
  expect((await send('GET', '/games')).status).toBe(401);
});

it('shows nothing through Caddy while it has no key', async () => {
  const send = await behindCaddy(await serve({ DATA_DIR: scratchFolder() }));
  expect((await send('GET', '/games')).status).toBe(403);
});
