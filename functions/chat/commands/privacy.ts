import { type Command, noArgument } from './command.js';

export const privacy: Command<null> = {
  name: 'privacy',
  // "forget" without "me" shows this text, and erases nothing.
  aliases: ['forget'],
  audience: 'caller',
  parse: noArgument,
  run: async ({ call: { settings }, say }) => ({
    lines: say.privacy(settings.keepDays),
    brief: say.privacyBriefly(settings.keepDays),
  }),
};
