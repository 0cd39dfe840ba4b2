import { keepingLine } from '../../../lib/text/phrases.js';
import { spelt } from '../reply.js';
import { type Command, noArgument } from './command.js';

export const privacy: Command<null> = {
  name: 'privacy',
  // "forget" without "me" shows this text, and erases nothing.
  aliases: ['forget'],
  help: 'What is stored about you, and who sees it',
  audience: 'caller',
  parse: noArgument,
  run: async ({ call, style }) => ({
    lines: [
      'Each game is stored with its dice, time and room, and your id and name. Your messages are not.',
      keepingLine(call.settings.keepDays),
      "This room's members, whoever has a link or key to it, and the operator can see them; on a public service, so can anyone, except in Slack, Discord and Telegram.",
      spelt(
        'Send "forget me" to delete your games here, after which you can play again the next day. Backups keep them for up to 35 days more.',
        style,
      ),
    ],
    brief: [
      'Each game is stored with your id and name, for anyone who can read this room.',
      keepingLine(call.settings.keepDays),
      spelt('Send "forget me" to delete yours. Backups keep them for up to 35 days more.', style),
    ],
  }),
};
