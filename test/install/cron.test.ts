// Here because it needs curl and jq, which `npm test` does not.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { DAY } from '../support/clock.js';
import { standIn } from '../support/http.js';
import { start } from '../support/processes.js';
import { startService } from '../support/service.js';
import { storeGames } from '../support/stored-games.js';

it("posts last week's result with the docs' script, and names as plain text", async () => {
  // Three games, so that one is in last week whenever this runs.
  const at = (days) => ({
    player: '<!channel>',
    playedAt: new Date(Date.now() - days * DAY).toJSON(),
  });
  const service = await startService();
  await storeGames(service, [at(8), at(7), at(6)]);
  const slack = await standIn(() => ({ body: 'ok' }));
  const [, script] = /```sh\n(#!.*?)```/s.exec(readFileSync('docs/leaderboards.md', 'utf8'));
  const { ended } = start('sh', ['-c', script], {
    env: { PASSLINE_URL: service.url, ROOM: 'lobby', no_proxy: '*', WEBHOOK_URL: slack.url },
  });
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
  const text = {
    type: 'plain_text',
    text: expect.stringMatching(/^Most wins in the week .*\n1\. <!channel>/),
  };
  expect(slack.requests).toMatchObject([{ body: { blocks: [{ text }] } }]);
});
