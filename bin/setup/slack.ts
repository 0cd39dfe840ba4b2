import { COMMANDS } from '../../functions/chat/commands/list.js';
import { storeSecretLines, type Target } from './target.js';

function manifest({ url, say }: Target): object {
  const endpoint = `${url}/chat/slack`;
  return {
    display_information: { name: 'Passline', description: say.menu.app },
    features: {
      bot_user: { display_name: 'Passline' },
      slash_commands: [
        {
          command: '/craps',
          description: say.menu.craps,
          usage_hint: `[${COMMANDS.map(({ name, usage = name }) => usage).join(' | ')}]`,
          url: endpoint,
          // A mention then arrives as the member's id.
          should_escape: true,
        },
      ],
    },
    oauth_config: { scopes: { bot: ['commands'] } },
    settings: { interactivity: { is_enabled: true, request_url: endpoint } },
  };
}

export async function setUpSlack(target: Target): Promise<string[]> {
  return [
    '1. At https://api.slack.com/apps, choose Create New App, then From a manifest, and paste:',
    '',
    ...JSON.stringify(manifest(target), null, 2).split('\n'),
    '',
    '2. Put the Signing Secret, from Basic Information, in SLACK_SIGNING_SECRET. Store it:',
    ...storeSecretLines(target, 'slack', {
      value: '$SLACK_SIGNING_SECRET',
      localVariables: 'SLACK_SIGNING_SECRET',
    }),
    '3. Under Install App, install it to your workspace.',
    '4. Type /craps in any channel. A new secret takes up to a minute to apply.',
  ];
}
