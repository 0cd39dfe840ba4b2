import { expect, it } from 'vitest';
import { createClient } from '../../lib/index.js';
import { deploy } from '../support/deployment.js';
import { expectProblem } from '../support/http.js';
import { PLATFORM_SECRETS, PLATFORMS } from '../support/platforms.js';
import { KEY, WITH_KEY } from '../support/service.js';
import { EVERY_OPTION, synthesise } from '../support/synthesis.js';

it('links to a custom domain and takes it as an origin, whichever host was called', async () => {
  const { domainName, certificateArn } = EVERY_OPTION;
  const stack = synthesise({ domainName, certificateArn });
  const deployed = await deploy(stack, { ApiKey: KEY, ...PLATFORM_SECRETS });
  const { url, post } = deployed;

  const link = await createClient({ url, apiKey: KEY }).createKey('den', { can: 'read' });
  expect(new URL(link.url).origin).toBe('https://dice.example.com');
  for (const { say } of PLATFORMS) {
    expect((await say(deployed, 'link')).said).toContain('https://dice.example.com/?room=');
  }

  const headers = { ...WITH_KEY, accept: 'application/json, text/event-stream' };
  const pingFrom = (origin) =>
    post('/mcp', { jsonrpc: '2.0', id: 1, method: 'ping' }, { ...headers, origin });
  expect((await pingFrom('https://dice.example.com')).status).toBe(200);
  expectProblem(await pingFrom('https://example.com'), 403, 'forbidden', 'Origin');
});
