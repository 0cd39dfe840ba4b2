// On a fake clock, so that these say what is scheduled and not how fast the machine is.
import { expect, it, onTestFinished, vi } from 'vitest';
import { apiRoutes } from '../../../functions/api/routes.js';
import { CHAT_BUDGET_MS, chatRoutes } from '../../../functions/chat/routes.js';
import { createHandler } from '../../../functions/shared/http/handler.js';
import { toItem } from '../../../functions/shared/store/items/game.js';
import { UTC } from '../../../lib/model/time-zone.js';
import { DAY } from '../../support/clock.js';
import { eventOf } from '../../support/event.js';
import {
  PLATFORM_SECRETS,
  slackHeaders,
  slackPress,
  TELEGRAM_HEADERS,
  telegramUpdate,
} from '../../support/platforms.js';
import { gameOf } from '../../support/stored-games.js';

const stalled = () => new Promise(() => {});

const runtime = {
  connection: { client: { send: stalled }, tableName: 'stalled' },
  settings: { access: 'public', timeZone: UTC },
  secret: async (name) => PLATFORM_SECRETS[name],
  log() {},
};

const chatHandler = (sendToSlack) =>
  createHandler(chatRoutes(sendToSlack), runtime, CHAT_BUDGET_MS);

async function answerAndDelay(handler, event, coldStartMs = 0) {
  vi.useFakeTimers({ now: event.requestContext.timeEpoch + coldStartMs });
  onTestFinished(() => vi.useRealTimers());
  const answer = handler(event);
  await vi.runAllTimersAsync();
  return [await answer, Date.now() - event.requestContext.timeEpoch];
}

it('ends a stalled call in a 503 after five seconds', async () => {
  const [answer, delay] = await answerAndDelay(
    createHandler(apiRoutes(''), runtime),
    eventOf('POST', '/games'),
  );
  expect([answer.statusCode, delay]).toEqual([503, 5000]);
});

it.each([0, 1400])(
  'answers a chat within two seconds of its message, %i ms of them a cold start',
  async (coldStartMs) => {
    const event = eventOf(
      'POST',
      '/chat/telegram',
      JSON.stringify(telegramUpdate()),
      TELEGRAM_HEADERS,
    );
    const [answer, delay] = await answerAndDelay(chatHandler(), event, coldStartMs);
    expect([answer.statusCode, delay]).toEqual([200, 1900]);
  },
);

it("gives Slack's second call what is left of three seconds", async () => {
  const sendToSlack = (_url, _message, limitMs) => new Promise((end) => setTimeout(end, limitMs));
  const body = String(new URLSearchParams({ payload: JSON.stringify(slackPress()) }));
  const event = eventOf('POST', '/chat/slack', body, slackHeaders(body));
  const [answer, delay] = await answerAndDelay(chatHandler(sendToSlack), event, 1400);
  expect([answer.statusCode, delay]).toEqual([200, 2800]);
});

it("answers a stored game without last week's winner, when that board is late", async () => {
  const lastWeek = toItem(gameOf({ playedAt: new Date(Date.now() - 7 * DAY).toISOString() }));
  const send = async ({ input }) =>
    input.Key?.pk.S.startsWith('room#') ? stalled() : { Items: [lastWeek] };
  const slow = { ...runtime, connection: { ...runtime.connection, client: { send } } };
  const event = eventOf('POST', '/chat?text=play&player=Ada');
  const handler = createHandler(chatRoutes(), slow, CHAT_BUDGET_MS);
  const [answer, delay] = await answerAndDelay(handler, event);
  expect([JSON.parse(answer.body).text.split('\n').length, delay]).toEqual([4, 475]);
});
