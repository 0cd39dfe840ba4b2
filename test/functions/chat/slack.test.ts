import { describe, expect, it } from 'vitest';
import { postToSlack } from '../../../functions/chat/platforms/slack-message.js';
import { structuredLine } from '../../../functions/shared/runtime/log.js';
import { expectProblem, standIn } from '../../support/http.js';
import { slackCommand, slackHeaders, slackPress, toSlack } from '../../support/platforms.js';
import { startService } from '../../support/service.js';
import { storeFullestRoom } from '../../support/stored-games.js';

const room = 'slack:t1';
const press = (service, change) =>
  toSlack(service, { payload: JSON.stringify(slackPress(change)) });

it('lets in only a fresh signature over the bytes received', async () => {
  const { post, games } = await startService();
  const body = 'team_id=T1&user_id=U1&user_name=a%20b*%7e';
  const now = Math.floor(Date.now() / 1000);
  for (const headers of [
    {},
    slackHeaders(body, { secret: 'wrong' }),
    slackHeaders(body, { timestamp: now - 400 }),
    slackHeaders(body, { timestamp: now + 600 }),
    slackHeaders(body, { timestamp: 'soon' }),
    slackHeaders(String(new URLSearchParams(body))),
  ]) {
    expectProblem(await post('/chat/slack', body, headers), 401, 'unauthorized');
  }
  expect(await games({ room })).toEqual([]);
  expect((await post('/chat/slack', body, slackHeaders(body))).status).toBe(200);
});

it('answers the certificate probe, and plays nothing for it', async () => {
  const { post, games } = await startService();
  expect(await post('/chat/slack', 'ssl_check=1&team_id=T1&user_id=U1')).toMatchObject({
    status: 200,
    text: '',
  });
  expect(await games({ room })).toEqual([]);
});

it('shows plays and top to the channel, and the rest to the caller', async () => {
  const service = await startService();
  const shown = [];
  for (const text of ['play', 'top', 'history', 'stats', 'odds', 'help', 'huh']) {
    shown.push((await toSlack(service, slackCommand({ text }))).body.response_type);
  }
  expect(shown).toEqual(['in_channel', 'in_channel', ...Array(5).fill('ephemeral')]);
});

it('names the caller by a mention, and the board in plain text that notifies nobody', async () => {
  const service = await startService();
  const say = async (text) =>
    (await toSlack(service, slackCommand({ text, user_name: '<!channel> a_b*c &' }))).body;
  for (const text of ['play', 'history', 'stats']) {
    const reply = await say(text);
    expect(reply.blocks[0].text).toMatchObject({
      type: 'mrkdwn',
      text: expect.stringContaining('<@U1>'),
    });
    expect(JSON.stringify(reply)).not.toContain('a_b');
  }
  const board = await say('top all');
  expect(board.blocks[0].text).toMatchObject({
    type: 'plain_text',
    text: expect.stringContaining('&lt;!channel&gt; a_b*c &amp;'),
  });
  expect(board.mrkdwn).toBe(false);
  expect(JSON.stringify(board)).not.toContain('<');
});

it('fits the longest names and history into sections', async () => {
  const service = await startService();
  const displayName = '&'.repeat(64);
  await storeFullestRoom(service, { room, displayName, idPrefix: 'U' });
  for (const [text, lines] of [
    ['top all', 13],
    ['history 20', 21],
  ]) {
    const { body } = await toSlack(
      service,
      slackCommand({ text, user_id: 'U9', user_name: displayName }),
    );
    expect(body.text.split('\n')).toHaveLength(lines);
    for (const { text, expand } of body.blocks)
      expect([text.text.length <= 3000, expand]).toEqual([true, true]);
  }
});

describe('Play again', () => {
  it('plays for whoever pressed it, in a new message', async () => {
    const service = await startService();
    const { body } = await toSlack(service, slackCommand());
    const pressed = await press(service, { actions: body.blocks.at(-1).elements.slice(0, 1) });
    expect(pressed).toMatchObject({ status: 200, text: '' });

    const [game] = await service.games({ room, player: 'U2' });
    const message = {
      response_type: 'in_channel',
      replace_original: false,
      text: expect.stringContaining(game.text),
    };
    expect(service.sentToSlack).toMatchObject([{ url: slackPress().response_url, message }]);
  });

  it("shares a command's room, in an enterprise and without a team", async () => {
    const service = await startService();
    await toSlack(service, slackCommand({ enterprise_id: 'E1', team_id: 'T9' }));
    await press(service, { enterprise: { id: 'E1' }, team: null });
    await toSlack(service, slackCommand({ enterprise_id: '' }));
    await press(service, { enterprise: null, team: null });
    expect(await service.games({ room: 'slack:e1' })).toHaveLength(2);
    expect(await service.games({ room })).toHaveLength(2);
  });

  it("replies only to Slack's own hosts, and only to its own button", async () => {
    const service = await startService();
    for (const response_url of [
      'http://hooks.slack.com/a',
      'https://hooks.slack.com.example/a',
      'https://hooks.slack.com@other.example/a',
      'https://other.example/https://hooks.slack.com/',
    ]) {
      expectProblem(await press(service, { response_url }), 400, 'invalid_request', 'response_url');
    }
    expect((await press(service, { actions: [{ action_id: 'other' }] })).status).toBe(200);
    expect(service.sentToSlack).toEqual([]);
    expect(await service.games({ room })).toEqual([]);
  });

  it('counts a reply that could not be sent as an error, without its address', async () => {
    const service = await startService();
    const slack = await standIn(() => ({ status: 404 }));
    service.slack.send = (_, ...rest) => postToSlack(`${slack.url}/private`, ...rest);
    expect((await press(service)).status).toBe(200);
    const line = structuredLine(service.log[0], 'test');
    expect(JSON.parse(line).Errors).toBe(1);
    expect(line).not.toContain('private');
  });

  it('is sent as JSON, keeps no connection, and follows no redirect', async () => {
    const slack = await standIn(({ url }) =>
      url === '/moved' ? { status: 307, headers: { location: '/' } } : {},
    );
    await postToSlack(slack.url, { text: 'hello' }, 60_000);
    await expect(postToSlack(`${slack.url}/moved`, {}, 60_000)).rejects.toThrow();
    expect(slack.requests).toMatchObject([
      { method: 'POST', body: { text: 'hello' }, headers: { connection: 'close' } },
      { url: '/moved' },
    ]);
  });
});
