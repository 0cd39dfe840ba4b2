// Requests as the platforms send them. `post` is a requester's.
import { createHmac, generateKeyPairSync, randomUUID, sign } from 'node:crypto';

const discordKeys = generateKeyPairSync('ed25519');
const SLACK_SECRET = 'slack-signing-secret';
const TELEGRAM_SECRET = 'telegram-secret';

export const PLATFORM_SECRETS = {
  slack: SLACK_SECRET,
  discord: discordKeys.publicKey.export({ format: 'der', type: 'spki' }).toString('hex').slice(-64),
  telegram: `OurBot:${TELEGRAM_SECRET}`,
};

const now = () => Math.floor(Date.now() / 1000);

export function slackHeaders(body, { timestamp = now(), secret = SLACK_SECRET } = {}) {
  const digest = createHmac('sha256', secret).update(`v0:${timestamp}:${body}`).digest('hex');
  return {
    'content-type': 'application/x-www-form-urlencoded',
    'x-slack-request-timestamp': String(timestamp),
    'x-slack-signature': `v0=${digest}`,
  };
}

export function discordHeaders(
  body,
  privateKey = discordKeys.privateKey,
  timestamp = String(now()),
) {
  return {
    'content-type': 'application/json',
    'x-signature-timestamp': timestamp,
    'x-signature-ed25519': sign(null, Buffer.from(timestamp + body), privateKey).toString('hex'),
  };
}

export const TELEGRAM_HEADERS = { 'x-telegram-bot-api-secret-token': TELEGRAM_SECRET };

export function toSlack({ post }, fields) {
  const body = String(new URLSearchParams(fields));
  return post('/chat/slack', body, slackHeaders(body));
}

export function toDiscord({ post }, interaction) {
  const body = JSON.stringify(interaction);
  return post('/chat/discord', body, discordHeaders(body));
}

export const toTelegram = ({ post }, update) =>
  post('/chat/telegram', JSON.stringify(update), TELEGRAM_HEADERS);

export const slackCommand = (change) => ({
  command: '/craps',
  text: '',
  user_id: 'U1',
  user_name: 'ada',
  team_id: 'T1',
  trigger_id: randomUUID(),
  ...change,
});

export const slackPress = (change) => ({
  type: 'block_actions',
  user: { id: 'U2', username: 'grace', team_id: 'T1' },
  team: { id: 'T1' },
  trigger_id: randomUUID(),
  response_url: 'https://hooks.slack.com/actions/T1/1/private',
  actions: [{ type: 'button', action_id: 'play_again' }],
  ...change,
});

export const discordCommand = (change) => ({
  type: 2,
  id: randomUUID(),
  guild_id: '900000000000000001',
  channel_id: '800000000000000001',
  member: { user: { id: '700000000000000001', username: 'ada', global_name: null } },
  data: { name: 'craps' },
  ...change,
});

let nextMessageId = 1;

export const telegramUpdate = (change) => ({
  update_id: 1,
  message: {
    message_id: nextMessageId++,
    chat: { id: -1001234567890, type: 'supergroup' },
    from: { id: 5000000001, first_name: 'Ada' },
    text: '/craps',
    ...change,
  },
});

/** Each platform behind one face, for what has to hold on all three. */
export const PLATFORMS = [
  {
    platform: 'slack',
    room: (place = 1) => `slack:t${place}`,
    async say(service, text, { user = 1, name = 'Ada', place = 1, delivery = randomUUID() } = {}) {
      const fields = { text, user_id: `U${user}`, user_name: name, team_id: `T${place}` };
      const response = await toSlack(service, slackCommand({ ...fields, trigger_id: delivery }));
      return { ...response, said: response.body?.text };
    },
  },
  {
    platform: 'discord',
    room: (place = 1) => `discord:${place}`,
    async say(service, text, { user = 1, name = 'Ada', place = 1, delivery = randomUUID() } = {}) {
      const [command, ...rest] = text.split(' ');
      const argument = rest.join(' ');
      const option = /^\d+$/.test(argument) ? 'count' : command === 'top' ? 'period' : 'words';
      const options = [
        ...(command ? [{ name: 'command', value: command }] : []),
        ...(argument && command !== 'forget' ? [{ name: option, value: argument }] : []),
      ];
      const interaction = discordCommand({
        id: String(delivery),
        guild_id: String(place),
        member: { user: { id: String(user), global_name: name } },
        data: { name: 'craps', options },
      });
      const response = await toDiscord(service, interaction);
      return { ...response, said: response.body?.data?.content };
    },
    /** Presses the button under a reply, as user 1 in place 1. */
    async confirm(service, { body }) {
      const { custom_id } = body.data.components[0].components[0];
      const press = { type: 3, guild_id: '1', member: { user: { id: '1' } }, data: { custom_id } };
      return { said: (await toDiscord(service, discordCommand(press))).body.data.content };
    },
  },
  {
    platform: 'telegram',
    room: (place = 1) => `telegram:-${place}`,
    async say(service, text, { user = 1, name = 'Ada', place = 1, delivery } = {}) {
      const update = telegramUpdate({
        text: `/craps ${text}`,
        chat: { id: -place, type: 'group' },
        from: { id: user, first_name: name },
        ...(delivery && { message_id: delivery }),
        // As Telegram sends the command from the bot's menu.
        ...(text === 'link' && { text: '/link', message_id: 0, ephemeral_message_id: 1 }),
      });
      const response = await toTelegram(service, update);
      return { ...response, said: response.body?.text };
    },
  },
];
