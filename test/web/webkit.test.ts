import { expect, it } from 'vitest';
import { startService } from '../support/service.js';
import { startWebKit } from '../support/webkit.js';

it("plays a verified game in WebKit, and opens a member's link", async () => {
  const service = await startService();
  const { send, on, textOf } = await startWebKit();
  await send('/url', { url: `${service.url}/?room=den` });
  await on('#name', 'value', { text: 'Ada' });
  await on('#play-button', 'click', {});
  await textOf('.proof strong').toBe('✓ Verified fair');

  // WebKit draws today's date in an empty box.
  expect(await on('#since', 'css/-webkit-text-fill-color')).toBe('rgba(0, 0, 0, 0)');

  const { data } = await service.client.chat({ room: 'den', player: 'Ada', text: 'link' });
  await send('/url', { url: data.url });
  await textOf('#whose').toMatch(/^Ada\s*This week: place 1 of 1\s*In all: \d wins? in 1 game/);
  expect(await send('/url')).toBe(`${service.url}/?room=den&player=Ada`);
});
